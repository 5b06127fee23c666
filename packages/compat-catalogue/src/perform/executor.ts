import type { ModuleSource } from "../case/case.ts";
import type { Version } from "../case/version.ts";
import type { ConnectorBinding } from "../fixtures/connector.ts";

export type ProvidedTool = (...args: unknown[]) => Promise<unknown>;

export interface Provider {
  name: string;
  fns: Record<string, ProvidedTool>;
  prelude?: string;
  positionalArgs?: boolean;
}

export interface Outbound {
  fetch(request: Request): Promise<Response>;
}

export interface Connector {
  name: string;
  binding: ConnectorBinding;
}

export interface ExecuteResult {
  result: unknown;
  error?: string;
  logs?: string[];
}

/** Upstream's `Executor` interface, restated so that the catalogue compiles without upstream. */
export interface Executor {
  execute(
    code: string,
    providers: Provider[] | Record<string, ProvidedTool>,
    options?: { connectors?: Connector[] },
  ): Promise<ExecuteResult>;
  close?(): unknown;
}

export type ExecutorModule =
  | Exclude<ModuleSource, { data: string } | { wasm: string }>
  | { data: ArrayBuffer }
  | { wasm: ArrayBuffer };

/** What the catalogue passes when it builds an executor: upstream's options, and the release to behave like. */
export interface ExecutorOptions {
  timeout: number;
  globalOutbound: Outbound | null;
  modules?: Record<string, ExecutorModule>;
  bindings?: Record<string, unknown>;
  codemodeVersion: Version;
}

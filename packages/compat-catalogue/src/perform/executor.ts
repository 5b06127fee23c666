import type { Version } from "../case/version.ts";
import type { ConnectorBinding } from "../fixtures/connector.ts";
import type { Tool } from "../fixtures/tools.ts";

export interface Provider {
  name: string;
  fns: Record<string, Tool>;
  prelude?: string;
  positionalArgs?: boolean;
}

export interface ExecuteResult {
  result: unknown;
  error?: unknown;
  logs?: string[];
}

/** Upstream's `Executor` interface, restated so that the catalogue compiles without upstream. */
export interface Executor {
  execute(
    code: string,
    providers: Provider[] | Record<string, Tool>,
    options?: { connectors?: { name: string; binding: ConnectorBinding }[] },
  ): Promise<ExecuteResult>;
  close?(): unknown;
}

/** What the catalogue passes when it builds an executor: upstream's options, and the release to behave like. */
export interface ExecutorOptions {
  timeout: number;
  globalOutbound: object | null;
  modules?: Record<string, unknown>;
  bindings?: Record<string, unknown>;
  codemodeVersion: Version;
}

import { type Connector, Engine, type EngineOptions, type Files, type RunResult } from "@isomode/executor-core";
import { type Conventions, conventionsOf } from "./conventions.ts";
import { findObserver, watched } from "./durable/pass-link.ts";
import { type Providers, toNamespaces } from "./providers.ts";

export interface IsolateExecutorOptions extends EngineOptions {
  /** Accepted and ignored, so that the options of `DynamicWorkerExecutor` work unchanged. */
  loader?: unknown;
  /** The upstream release ("0.3.4") or line ("0.3") whose conventions to follow. Default: the newest. */
  codemodeVersion?: string | undefined;
}

export interface ExecuteOptions {
  connectors?: readonly Connector[] | undefined;
  /** Aborts this run, queued or running. */
  signal?: AbortSignal | undefined;
  /** Milliseconds that this run may take, in place of the executor's `timeout`. */
  timeout?: number | undefined;
  /** Gets each line of logs as it is written. */
  onLog?: ((line: string) => unknown) | undefined;
  /** What `/tmp` starts with. The answer then has `files`, with what is there at the end. */
  files?: Files | undefined;
}

export interface ExecuteResult {
  result: unknown;
  error?: string;
  logs?: string[];
  /** Only if `files` was given. */
  files?: Record<string, Uint8Array>;
}

const optionNames: readonly string[] = [
  "connectors",
  "signal",
  "timeout",
  "onLog",
  "files",
] satisfies (keyof ExecuteOptions)[];

function checkNames(options: unknown): void {
  if (options == null) return;
  if (typeof options !== "object" || Array.isArray(options)) throw new TypeError("run: the options must be an object.");
  const unknown = Object.keys(options).find((name) => !optionNames.includes(name));
  if (unknown !== undefined)
    throw new TypeError(`run: unknown option "${unknown}". The options are ${optionNames.join(", ")}.`);
}

/** The options that came through `execute`, which ignores unknown ones, since a later upstream may pass some. */
const executeOptions = new WeakSet<object>();

function forExecute(given: ExecuteOptions | undefined): ExecuteOptions {
  const options = Object.create(Object(given)) as ExecuteOptions;
  executeOptions.add(options);
  return options;
}

/** Upstream's `Executor`, on Node. It is cheap to make, and need not be closed. */
export class IsolateExecutor implements AsyncDisposable {
  readonly #conventions: Conventions;
  readonly #engine: Engine;

  /** @throws {TypeError} that names the option, when one is unknown or has a bad value. */
  constructor(options: IsolateExecutorOptions = {}) {
    if (typeof options !== "object" || options === null || Array.isArray(options)) {
      throw new TypeError("IsolateExecutor: the options must be an object.");
    }
    const { loader: _loader, codemodeVersion, ...engineOptions } = options;
    this.#conventions = conventionsOf(codemodeVersion ?? undefined);
    const timeout = options.timeout ?? this.#conventions.timeout;
    this.#engine = new Engine({ ...engineOptions, timeout }, "IsolateExecutor");
  }

  /** Runs a program. It never rejects: a failure is returned as `error`. */
  async execute(code: string, providers?: Providers, options?: ExecuteOptions): Promise<ExecuteResult> {
    const { failure: _failure, stats: _stats, ...outcome } = await this.run(code, providers, forExecute(options));
    return outcome;
  }

  /** As `execute`, with the kind and place of a failure, and the run's statistics. An unknown option fails the run. */
  run(code: string, providers?: Providers, options?: ExecuteOptions): Promise<RunResult> {
    const observer = findObserver(providers);
    const outcome = this.#engine.run(code, () => {
      const isExecute = executeOptions.has(options as object);
      if (!isExecute) checkNames(options);
      const connectors = options?.connectors ?? [];
      return {
        namespaces: toNamespaces(providers ?? [], connectors, this.#conventions),
        connectors: observer ? watched(connectors, observer, providers) : connectors,
        signal: options?.signal,
        timeout: options?.timeout,
        onLog: options?.onLog,
        files: options?.files,
        preserveBytes: this.#conventions.preservesBytes,
        // Upstream's wrappers call `execute`, and but for its first releases with a list.
        wasNormalised: isExecute && (Array.isArray(providers) || !this.#conventions.sanitisesNames),
      };
    });
    return observer ? outcome.then((result) => observer.conclude(result)) : outcome;
  }

  /** Aborts this executor's runs, and refuses further ones. Its pool stays open. */
  close(): Promise<void> {
    return this.#engine.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }
}

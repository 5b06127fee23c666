import { AsyncLocalStorage, AsyncResource } from "node:async_hooks";
import type { PoolRun } from "../pool/pool-run.ts";

/** What a tool, and whatever it starts, can learn of the run that called it. */
export class RunContext {
  /** Cleared when the run ends, so that a timer or socket that a tool left behind does not hold on to it. */
  run: PoolRun | undefined;
  readonly #scope: AsyncResource;
  #controller: AbortController | undefined;

  /** Takes on the async context of whoever constructs it. */
  constructor(run: PoolRun) {
    this.run = run;
    this.#scope = storage.run(this, () => new AsyncResource("isomode.run"));
  }

  get signal(): AbortSignal {
    return (this.#controller ??= new AbortController()).signal;
  }

  /** Calls `work` in the async context of the run's caller. */
  readonly enter = (work: () => void): void => this.#scope.runInAsyncScope(work);

  abort(reason: unknown): void {
    this.enter(() => (this.#controller ??= new AbortController()).abort(reason));
  }
}

/** One for the process, so that a tool finds its run through any copy of this package. */
const storage = ((globalThis as Record<symbol, unknown>)[Symbol.for("isomode.runContext.2")] ??=
  new AsyncLocalStorage()) as AsyncLocalStorage<RunContext>;

/**
 * Inside a tool, a connector or a binding's method: a signal that aborts when the run is cut short, by its `signal`,
 * its deadline, a limit or a crash. Anywhere else, `undefined`.
 */
export function currentSignal(): AbortSignal | undefined {
  return storage.getStore()?.signal;
}

/**
 * Inside a tool, a connector or a binding's method: the run's deadline stands still until `work` settles, as it should
 * while a person is being asked. The program itself is not stopped, so give it a `limits.cpuMs`.
 */
export async function pauseDeadline<Result>(work: (() => Result) | Promise<Result>): Promise<Awaited<Result>> {
  if (typeof work !== "function" && typeof work?.then !== "function") {
    throw new TypeError("pauseDeadline: give it the function or the promise that waits.");
  }
  const resume = currentRun()?.pauseDeadline();
  try {
    return await (typeof work === "function" ? work() : work);
  } finally {
    resume?.();
  }
}

/** The run whose tool is executing now, if it has not ended. */
export function currentRun(): PoolRun | undefined {
  return storage.getStore()?.run;
}

import { AsyncLocalStorage, AsyncResource } from "node:async_hooks";
import type { PoolRun } from "../pool/queue.ts";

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

const storage = new AsyncLocalStorage<RunContext>();

/**
 * Inside a tool, a connector or a binding's method: a signal that aborts when the run is cut short, by its `signal`,
 * its deadline, a limit or a crash. Anywhere else, `undefined`.
 */
export function currentSignal(): AbortSignal | undefined {
  return storage.getStore()?.signal;
}

/** The run whose tool is executing now, if it has not ended. */
export function currentRun(): PoolRun | undefined {
  return storage.getStore()?.run;
}

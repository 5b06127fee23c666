import { AsyncResource } from "node:async_hooks";
import { availableParallelism } from "node:os";
import { Queue, type PoolRun } from "./queue.ts";
import { type PoolOptions, type PoolSettings, readPoolOptions } from "./pool-options.ts";
import { type RunnerCommand, runnerCommand } from "../transport/runner-command.ts";
import type { Exit } from "../transport/runner-process.ts";
import { Runner, type RunnerListener } from "./runner.ts";

export interface PoolStats {
  /** Processes, those starting and ending included. */
  runners: number;
  running: number;
  queued: number;
}

/** Runner processes that any number of executors can share. Idle runners keep no process alive. */
export interface Pool extends AsyncDisposable {
  stats(): PoolStats;
  /** Aborts the pool's runs and ends its runners. */
  close(): Promise<void>;
}

/** How often a queue is looked at, to grow the pool or give up on a run. */
const reviewInterval = 10;
/** This many runs in a row that found no warm isolate also call for a look, however briefly each waited. */
const patience = 4;
/** After a failed start, the time before the next try. */
const startBackoff = 1000;
/** Runners added for nested runs end this soon after they fall idle. */
const surplusTimeout = 1000;

const cores = Math.max(availableParallelism(), 2);
/** Timers and pipes made in here keep no caller's AsyncLocalStorage context alive. */
const neutralContext = new AsyncResource("isomode.pool");

export class RunnerPool implements Pool {
  readonly #settings: PoolSettings;
  readonly #queue: Queue;
  readonly #runners = new Set<Runner>();
  #command: RunnerCommand | undefined;
  #reviewTimer: NodeJS.Timeout | undefined;
  #idleTimer: NodeJS.Timeout | undefined;
  #waitsInARow = 0;
  #failedStarts = 0;
  #startFailure: { readonly cause: string; readonly until: number } | undefined;
  #closed: Promise<void> | undefined;
  #onEmpty: (() => void) | undefined;

  readonly #listener: RunnerListener = {
    changed: (runner) => {
      if (runner.available) this.#failedStarts = 0;
      this.#assign();
    },
    exited: (runner, exit, started) => this.#replace(runner, exit, started),
  };

  constructor(settings: PoolSettings) {
    this.#settings = settings;
    this.#queue = new Queue(settings.maxRunners * settings.executionsPerRunner, settings.maxQueue);
    this.#grow();
  }

  stats(): PoolStats {
    return { runners: this.#runners.size, running: this.#queue.running, queued: this.#queue.waiting };
  }

  /** Starts the run when its turn comes, or cancels it. It must `leave` when it ends. */
  join(run: PoolRun): void {
    if (this.#closed) return run.cancel({ kind: "aborted", message: "The pool has been closed." });
    if (!this.#queue.join(run, performance.now())) {
      const message = `The executor is overloaded: its queue is full (maxQueue is ${this.#settings.maxQueue}). Try again later.`;
      return run.cancel({ kind: "overloaded", message });
    }
    this.#assign();
    if (this.#queue.waiting === 0) {
      this.#waitsInARow = 0;
      return;
    }
    this.#reviewTimer ??= neutralContext.runInAsyncScope(() => setInterval(() => this.#review(), reviewInterval));
    if (++this.#waitsInARow === patience || this.#runners.size === 0) this.#grow(1);
  }

  leave(run: PoolRun): void {
    this.#queue.leave(run);
    this.#assign();
  }

  close(): Promise<void> {
    if (this.#closed) return this.#closed;
    // Runners are unreferenced, so this timer keeps the host alive until they are gone.
    const keepAlive = setInterval(() => {}, 1000);
    this.#closed = new Promise<void>((resolve) => (this.#onEmpty = resolve)).then(() => clearInterval(keepAlive));
    clearTimeout(this.#idleTimer);
    for (const run of this.#queue.everyone()) run.cancel({ kind: "aborted", message: "The pool has been closed." });
    for (const runner of this.#runners) runner.retire("the pool was closed");
    if (this.#runners.size === 0) this.#onEmpty?.();
    return this.#closed;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  /** The oldest runners are preferred, so that the others fall idle and end. */
  #assign(): void {
    if (this.#closed === undefined && this.#queue.waiting > 0) {
      for (const runner of this.#runners) {
        if (!runner.available) continue;
        const run = this.#queue.next();
        if (!run) break;
        run.start(runner);
      }
    }
    if (this.#queue.waiting > 0) return;
    clearInterval(this.#reviewTimer);
    this.#reviewTimer = undefined;
  }

  /** One more turn of the loop first: if the host was blocked, what runners have said since is still unread. */
  #review(): void {
    setImmediate(() => {
      const { queueTimeout } = this.#settings;
      for (const run of this.#queue.waitingSince(performance.now() - queueTimeout)) {
        const message = `The executor is overloaded: no runner came free in ${queueTimeout} ms. Try again later.`;
        run.cancel({ kind: "overloaded", message });
      }
      this.#grow();
    });
  }

  /**
   * More runners than cores help only while some merely wait. So the pool keeps a few that are turning runs over or
   * starting, and does not count those parked on tools, timers or long work.
   */
  #grow(most = Infinity): void {
    if (this.#closed) return;
    const { minRunners, maxRunners, executionsPerRunner } = this.#settings;
    const now = performance.now();
    const serving = [...this.#runners].filter((runner) => !runner.retired);
    if (this.#startFailure && now < this.#startFailure.until) return this.#refuseIfStranded(this.#startFailure.cause);

    const turning = serving.filter((runner) => !runner.isParked(now)).length;
    const starting = serving.filter((runner) => runner.starting).length;
    const wantedTurning = now - this.#queue.oldestArrival > 250 ? cores : Math.min(cores, 4);
    const forQueue = Math.min(
      wantedTurning - turning,
      Math.ceil(this.#queue.startable / executionsPerRunner) - starting,
      maxRunners + Math.ceil(this.#queue.extraPlaces / executionsPerRunner) - serving.length,
      most,
    );
    // After a failed start only a waiting run asks for another, so a broken installation is not retried for ever.
    const forMinimum = this.#failedStarts < 3 ? minRunners - serving.length : 0;
    for (let count = Math.max(forQueue, forMinimum); count > 0; count--) {
      try {
        this.#command ??= runnerCommand(this.#settings.nodePath, executionsPerRunner);
        neutralContext.runInAsyncScope(this.#spawn, this, this.#command);
      } catch (error) {
        return this.#giveUp(error instanceof Error ? error.message : String(error));
      }
    }
  }

  #spawn(command: RunnerCommand): void {
    this.#runners.add(new Runner(command, this.#settings.executionsPerRunner, this.#listener));
    const interval = Math.max(Math.min(this.#settings.idleTimeout, surplusTimeout) / 2, reviewInterval);
    this.#idleTimer ??= setInterval(() => this.#shrink(), interval).unref();
  }

  #shrink(): void {
    const { minRunners, maxRunners, idleTimeout } = this.#settings;
    const serving = [...this.#runners].filter((runner) => !runner.retired);
    if (serving.length <= minRunners) {
      clearInterval(this.#idleTimer);
      this.#idleTimer = undefined;
    }
    let count = serving.length;
    for (const runner of serving.reverse()) {
      if (count <= minRunners) break;
      const timeout = count > maxRunners ? Math.min(idleTimeout, surplusTimeout) : idleTimeout;
      if (!runner.available || runner.load > 0 || performance.now() - runner.idleSince < timeout) continue;
      runner.retire("it was idle");
      count--;
    }
  }

  #replace(runner: Runner, exit: Exit, started: boolean): void {
    this.#runners.delete(runner);
    if (this.#runners.size === 0) this.#onEmpty?.();
    // A signal may come from outside and say nothing of the next start, so that gets a few tries.
    if (!started && (!exit.signalled || ++this.#failedStarts >= 3)) this.#giveUp(exit.cause);
    else this.#grow();
  }

  #giveUp(reason: string): void {
    const cause =
      this.#settings.nodePath === undefined ? reason : `${reason}. The pool's nodePath must be Node 24 or later.`;
    this.#failedStarts = 3;
    this.#startFailure = { cause, until: performance.now() + startBackoff };
    this.#refuseIfStranded(cause);
  }

  #refuseIfStranded(cause: string): void {
    if ([...this.#runners].some((runner) => !runner.retired)) return;
    for (const run of this.#queue.waitingSince(Infinity)) {
      run.cancel({ kind: "crashed", message: `The runner process could not start: ${cause}` });
    }
  }
}

export function createPool(options: PoolOptions = {}): Pool {
  return new RunnerPool(readPoolOptions(options));
}

let shared: RunnerPool | undefined;

/** The pool of every executor that is given none. It keeps one runner, so that a rare run finds it warm. */
export function defaultPool(): RunnerPool {
  return (shared ??= new RunnerPool(readPoolOptions({ minRunners: 1 })));
}

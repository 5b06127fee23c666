import type { Failure } from "../../protocol/failure.ts";
import type { Runner } from "./runner.ts";

/** A run, as the pool sees it. */
export interface PoolRun {
  /** The run whose tool started this one, if that was still going. */
  readonly parent: PoolRun | undefined;
  readonly depth: number;
  start(runner: Runner): void;
  /** Ends the run, waiting or running. */
  cancel(failure: Failure): void;
}

/**
 * Who runs next. Runs go in order of arrival, but nested runs go first, the deepest before the others: their parents
 * hold places until they finish. Each run with nested runs adds one place, so a full pool cannot deadlock, and a
 * program cannot start more than a chain of runners however widely it nests.
 */
export class Queue {
  readonly #places: number;
  readonly #maxQueue: number;
  /** By depth, each with the time it arrived. */
  readonly #waiting: Map<PoolRun, number>[] = [];
  readonly #running = new Set<PoolRun>();
  readonly #children = new Map<PoolRun, number>();
  #waitingCount = 0;
  #runningRoots = 0;

  constructor(places: number, maxQueue: number) {
    this.#places = places;
    this.#maxQueue = maxQueue;
  }

  get waiting(): number {
    return this.#waitingCount;
  }

  get running(): number {
    return this.#running.size;
  }

  /** The places that nested runs add. */
  get extraPlaces(): number {
    return this.#children.size;
  }

  /** How many of those waiting could start if there were runners. */
  get startable(): number {
    const roots = this.#waiting[0]?.size ?? 0;
    return this.#waitingCount - roots + Math.min(roots, this.#places - this.#runningRoots);
  }

  /** When the run that has waited longest arrived. */
  get oldestArrival(): number {
    return Math.min(...this.#waiting.flatMap((queue) => queue.values().next().value ?? []));
  }

  /** Returns false when the queue is full. */
  join(run: PoolRun, now: number): boolean {
    const { parent, depth } = run;
    const siblings = parent && (this.#children.get(parent) ?? 0);
    const full = this.#waitingCount + this.#running.size >= this.#places + this.extraPlaces + this.#maxQueue;
    if (full && siblings !== 0) return false;
    if (parent) this.#children.set(parent, (siblings ?? 0) + 1);
    (this.#waiting[depth] ??= new Map()).set(run, now);
    this.#waitingCount++;
    return true;
  }

  /** Takes the next run out of the queue, to be started. */
  next(): PoolRun | undefined {
    const shallowest = this.#runningRoots < this.#places ? 0 : 1;
    for (let depth = this.#waiting.length - 1; depth >= shallowest; depth--) {
      const run = this.#waiting[depth]?.keys().next().value;
      if (!run) continue;
      this.#waiting[depth]?.delete(run);
      this.#waitingCount--;
      this.#running.add(run);
      if (depth === 0) this.#runningRoots++;
      return run;
    }
    return undefined;
  }

  leave(run: PoolRun): void {
    const { parent, depth } = run;
    if (this.#waiting[depth]?.delete(run)) this.#waitingCount--;
    else if (!this.#running.delete(run)) return;
    else if (depth === 0) this.#runningRoots--;

    // What a finished run left behind no longer adds a place.
    this.#children.delete(run);
    const siblings = parent && this.#children.get(parent);
    if (!parent || siblings === undefined) return;
    if (siblings > 1) this.#children.set(parent, siblings - 1);
    else this.#children.delete(parent);
  }

  /** Those waiting since `time` or earlier. */
  waitingSince(time: number): PoolRun[] {
    const found: PoolRun[] = [];
    for (const queue of this.#waiting) {
      for (const [run, arrival] of queue ?? []) {
        if (arrival > time) break;
        found.push(run);
      }
    }
    return found;
  }

  everyone(): PoolRun[] {
    return [...this.waitingSince(Infinity), ...this.#running];
  }
}

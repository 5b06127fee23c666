import type { Failure } from "../protocol/failure.ts";
import type { Runner } from "./runner.ts";

/** A run, as the pool sees it. */
export interface Applicant {
  /** The run whose tool started this one, if that was still going. */
  readonly parent: Applicant | undefined;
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
export class Admission {
  readonly #places: number;
  readonly #maxQueue: number;
  /** By depth, each with the time it arrived. */
  readonly #waiting: Map<Applicant, number>[] = [];
  readonly #running = new Set<Applicant>();
  readonly #children = new Map<Applicant, number>();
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
  join(applicant: Applicant, now: number): boolean {
    const { parent, depth } = applicant;
    const siblings = parent && (this.#children.get(parent) ?? 0);
    const full = this.#waitingCount + this.#running.size >= this.#places + this.extraPlaces + this.#maxQueue;
    if (full && siblings !== 0) return false;
    if (parent) this.#children.set(parent, (siblings ?? 0) + 1);
    (this.#waiting[depth] ??= new Map()).set(applicant, now);
    this.#waitingCount++;
    return true;
  }

  /** Takes the next run out of the queue, to be started. */
  next(): Applicant | undefined {
    const shallowest = this.#runningRoots < this.#places ? 0 : 1;
    for (let depth = this.#waiting.length - 1; depth >= shallowest; depth--) {
      const applicant = this.#waiting[depth]?.keys().next().value;
      if (!applicant) continue;
      this.#waiting[depth]?.delete(applicant);
      this.#waitingCount--;
      this.#running.add(applicant);
      if (depth === 0) this.#runningRoots++;
      return applicant;
    }
    return undefined;
  }

  leave(applicant: Applicant): void {
    const { parent, depth } = applicant;
    if (this.#waiting[depth]?.delete(applicant)) this.#waitingCount--;
    else if (!this.#running.delete(applicant)) return;
    else if (depth === 0) this.#runningRoots--;

    // What a finished run left behind no longer adds a place.
    this.#children.delete(applicant);
    const siblings = parent && this.#children.get(parent);
    if (!parent || siblings === undefined) return;
    if (siblings > 1) this.#children.set(parent, siblings - 1);
    else this.#children.delete(parent);
  }

  /** Those waiting since `time` or earlier. */
  waitingSince(time: number): Applicant[] {
    const found: Applicant[] = [];
    for (const queue of this.#waiting) {
      for (const [applicant, arrival] of queue ?? []) {
        if (arrival > time) break;
        found.push(applicant);
      }
    }
    return found;
  }

  everyone(): Applicant[] {
    return [...this.waitingSince(Infinity), ...this.#running];
  }
}

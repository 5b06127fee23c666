import { Worker } from "node:worker_threads";
import { Cell, residentMegabytes, type WatchdogData } from "./watchdog-state.ts";

/** The least room that a run gets, in MB, since the runner's own heap moves by tens. */
const leastRoom = 96;
/** A runner that stays this much above its first idle size, in MB, is replaced. */
const toleratedGrowth = 128;

/** Caps the process's real memory at its idle size plus three times the limit of each run that it holds. */
export class MemoryGuard {
  readonly #cells = new Int32Array(new SharedArrayBuffer(8));
  #idle = 0;
  #firstIdle: number | undefined;
  #room = 0;
  #lookedAt = 0;
  #sweptAt = 0;

  constructor(thread: string, parent: number) {
    const workerData: WatchdogData = { cells: this.#cells, parent };
    // An error in the thread is uncaught here, so a runner never goes on unguarded.
    new Worker(thread, { workerData, resourceLimits: { maxYoungGenerationSizeMb: 1 } }).unref();
  }

  /** Takes the idle size, if no run is held. Returns whether the runner should be replaced. */
  measure(): boolean {
    if (this.#room > 0) return false;
    this.#idle = residentMegabytes();
    this.#firstIdle ??= this.#idle;
    return this.#idle > this.#firstIdle + toleratedGrowth;
  }

  /** Makes room for a run, and returns how to take it back. */
  admit(memoryLimit: number): () => void {
    this.#lookedAt = performance.now();
    const room = Math.max(3 * memoryLimit, leastRoom);
    this.#resize(room);
    return () => this.#resize(-room);
  }

  /**
   * What passes through the runner leaves garbage, which V8 lets grow by 64 MB before it collects. That must not be
   * what kills a run, so this collects it once half of the room is used. It is cheap enough to call for each message.
   */
  sweep(): void {
    const now = performance.now();
    if (now - this.#lookedAt < 2) return;
    this.#lookedAt = now;
    const resident = residentMegabytes();
    this.#sweptAt = Math.min(this.#sweptAt, resident);
    if (resident < this.#idle + this.#room / 2 || resident < this.#sweptAt + 4) return;
    globalThis.gc?.();
    this.#sweptAt = resident;
  }

  #resize(change: number): void {
    this.#room += change;
    // Freed memory is not always returned, so the cap falls only when the runner is empty.
    const cap = this.#room === 0 ? 0 : Math.max(this.#idle + this.#room, Atomics.load(this.#cells, Cell.cap));
    Atomics.store(this.#cells, Cell.cap, cap);
    if (Atomics.load(this.#cells, Cell.asleep) === 1) Atomics.notify(this.#cells, Cell.cap);
  }
}

import { deferQuietly, type Deferred } from "./promises.ts";

/** Whoever holds a writable stream's lock: a writer or a pipe. */
export class WriteLock {
  readonly closed = deferQuietly();
  ready = deferQuietly();
  /** Tells a pipe at once that its destination has failed or closed. */
  onEnd: (() => void) | undefined;
  #readyPending = true;

  resolveReady(): void {
    this.#readyPending = false;
    this.ready.resolve();
  }

  resetReady(): Deferred {
    this.#readyPending = true;
    return (this.ready = deferQuietly());
  }

  rejectReady(reason: unknown): void {
    (this.#readyPending ? this.ready : this.resetReady()).reject(reason);
    this.#readyPending = false;
  }
}

export const closedStream = (): TypeError => new TypeError("This WritableStream has been closed.");

/** The inside of a `WritableStream`: a program's sink, or the runtime's. */
export abstract class Drain {
  state: "writable" | "erroring" | "errored" | "closed" = "writable";
  error: unknown;
  lock: WriteLock | undefined;
  abstract readonly byteOriented: boolean;
  abstract readonly desiredSize: number | null;
  /** Whether the sink has started, so that a new writer is ready. */
  abstract readonly started: boolean;

  abstract write(chunk: unknown): Promise<void>;
  abstract close(): Promise<void>;
  abstract abort(reason: unknown): Promise<void>;
  /** Deals with queued writes when their writer lets go. */
  abstract releaseWrites(reason: unknown): void;

  get locked(): boolean {
    return this.lock !== undefined;
  }

  get ended(): boolean {
    return this.state === "closed" || this.state === "errored";
  }

  acquire(): WriteLock {
    if (this.lock) throw new TypeError("This WritableStream is currently locked to a writer.");
    const lock = (this.lock = new WriteLock());
    if (this.state === "errored") lock.rejectReady(this.error);
    else if (this.started) lock.resolveReady();
    this.#settle(lock);
    return lock;
  }

  protected end(state: "closed" | "errored", error?: unknown): void {
    if (this.ended) return;
    this.state = state;
    this.error = error;
    const { lock } = this;
    if (!lock) return;
    this.#settle(lock);
    lock.resolveReady();
    lock.onEnd?.();
  }

  #settle({ closed }: WriteLock): void {
    if (this.state === "closed") closed.resolve();
    else if (this.state === "errored") closed.reject(this.error);
  }
}

export const drains = new WeakMap<object, Drain>();

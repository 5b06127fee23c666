import type { ByteReadable, ByteWritable } from "@isomode/sandbox-surface";
import { type Allowance, unlimited } from "../allowance.ts";
import { guestBytes } from "../bytes.ts";
import { BytePipe } from "./pipe.ts";

interface Entry {
  /** What the guest reads, or writes to. */
  readonly source?: ByteReadable;
  readonly sink?: ByteWritable;
  readonly end: (reason: unknown) => void;
}

const runEnded = (): Error => new Error("The run has ended.");

/**
 * The streams inside one run's web values, under handles that can cross to a guest. The guest makes every call: it
 * reads and writes the host's streams, whose handles are positive, and pumps its own, which it numbers below zero.
 */
export class StreamTable {
  readonly #handles: Allowance;
  readonly #entries = new Map<number, Entry>();
  /** The guest may start to pump before the value that holds its stream arrives; the first to name a pipe makes it. */
  readonly #halfJoined = new Map<number, BytePipe>();
  #lastHandle = 0;
  #closed = false;

  constructor(handles: Allowance = unlimited) {
    this.#handles = handles;
  }

  offerReadable(source: ByteReadable): number {
    this.#add(++this.#lastHandle, { source, end: (reason) => source.cancel(reason) });
    return this.#lastHandle;
  }

  offerWritable(sink: ByteWritable): number {
    this.#add(++this.#lastHandle, { sink, end: (reason) => sink.abort(reason) });
    return this.#lastHandle;
  }

  takeReadable(handle: number): ByteReadable {
    return this.#pipe(handle);
  }

  takeWritable(handle: number): ByteWritable {
    const pipe = this.#pipe(handle);
    const close = (): Promise<void> =>
      new Promise((resolve, reject) => {
        // The guest ends the handle once its own sink has closed, or with the reason why that failed.
        const end = (reason: unknown): void => (reason === undefined ? resolve() : reject(reason));
        if (this.#entries.has(handle)) this.#entries.set(handle, { source: pipe, end });
        else reject(runEnded());
        void pipe.close();
      });
    return { write: (bytes) => pipe.write(bytes), close, abort: pipe.abort };
  }

  /** `undefined` at the end. */
  async read(handle: number): Promise<Uint8Array | undefined> {
    const { source } = this.#entry(handle);
    if (!source) throw new TypeError("This stream cannot be read.");
    let chunk: Uint8Array | undefined;
    try {
      return (chunk = await source.read());
    } finally {
      if (!chunk && handle > 0) this.#remove(handle);
    }
  }

  /** `undefined` closes the stream. */
  async write(handle: number, chunk: unknown): Promise<void> {
    const { sink } = this.#entry(handle);
    if (!sink) throw new TypeError("This stream cannot be written to.");
    let isOpen = false;
    try {
      await (chunk === undefined ? sink.close() : sink.write(guestBytes(chunk)));
      isOpen = chunk !== undefined;
    } finally {
      if (!isOpen) this.#remove(handle);
    }
  }

  /** Cancels or aborts the stream, if it is still open. */
  end(handle: number, reason: unknown): void {
    this.#remove(handle)?.end(reason);
  }

  /** Lets go of every stream. One that is offered or taken later fails at once. */
  close(): void {
    this.#closed = true;
    for (const handle of this.#entries.keys()) this.end(handle, runEnded());
    this.#halfJoined.clear();
  }

  #entry(handle: number): Entry {
    if (handle < 0 && !this.#entries.has(handle)) this.#pipe(handle);
    const entry = this.#entries.get(handle);
    if (!entry) throw new TypeError("This stream has ended.");
    return entry;
  }

  #pipe(handle: number): BytePipe {
    const known = this.#halfJoined.get(handle);
    if (known) {
      this.#halfJoined.delete(handle);
      return known;
    }
    if (handle > 0 || this.#entries.has(handle)) throw new TypeError("This stream's number is in use.");
    const pipe = new BytePipe();
    this.#add(handle, { source: pipe, sink: pipe, end: pipe.abort });
    if (!this.#closed) this.#halfJoined.set(handle, pipe);
    return pipe;
  }

  #add(handle: number, entry: Entry): void {
    if (this.#closed) return entry.end(runEnded());
    try {
      this.#handles.take(1);
    } catch (refusal) {
      entry.end(refusal);
      throw refusal;
    }
    this.#entries.set(handle, entry);
  }

  #remove(handle: number): Entry | undefined {
    const entry = this.#entries.get(handle);
    if (this.#entries.delete(handle)) this.#handles.give(1);
    this.#halfJoined.delete(handle);
    return entry;
  }
}

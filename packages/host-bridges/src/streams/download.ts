import { isUint8Array } from "node:util/types";
import type { ByteReadable } from "@isomode/sandbox-surface";
import { isolatedBytes } from "../bytes.ts";

/** Reads a stream of bytes only when asked, and in pieces of a bounded size. */
export class Download implements ByteReadable {
  readonly #reader: ReadableStreamDefaultReader<unknown>;
  /** Read from the stream, and not yet handed over. */
  readonly #ahead: Uint8Array[] = [];
  #next: Promise<boolean> | undefined;
  #reading = false;

  constructor(stream: ReadableStream<unknown>) {
    this.#reader = stream.getReader();
  }

  get idle(): boolean {
    return !this.#reading;
  }

  /** `undefined` at the end. */
  async read(piece: number = 256 * 1024): Promise<Uint8Array | undefined> {
    if (this.#reading) throw new TypeError("A read of this stream is already under way.");
    this.#reading = true;
    try {
      while (this.#ahead.length === 0) if (!(await this.#pull())) return undefined;
      const first = this.#ahead.shift()!;
      if (first.length > piece) this.#ahead.unshift(first.subarray(piece));
      return isolatedBytes(first.subarray(0, piece));
    } finally {
      this.#reading = false;
    }
  }

  /** Reads the rest into memory, for as long as `keep` takes the size of each chunk. Gives whether it reached the end. */
  async spool(keep: (bytes: number) => boolean): Promise<boolean> {
    if (!this.#ahead.every(({ length }) => keep(length))) return false;
    while (await this.#pull()) if (!keep(this.#ahead.at(-1)?.length ?? 0)) return false;
    return true;
  }

  cancel(reason?: unknown): void {
    this.#ahead.length = 0;
    this.#reader.cancel(reason).catch(() => {});
  }

  /** Gives false at the end. `read` and `spool` may both be waiting for the same chunk. */
  #pull(): Promise<boolean> {
    return (this.#next ??= this.#reader.read().then(({ done, value }) => {
      this.#next = undefined;
      if (done) return false;
      if (!isUint8Array(value)) throw new TypeError("This ReadableStream did not return bytes.");
      if (value.length > 0) this.#ahead.push(value);
      return true;
    }));
  }
}

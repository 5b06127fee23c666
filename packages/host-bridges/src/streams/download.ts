import { isUint8Array } from "node:util/types";
import type { ByteReadable } from "@isomode/sandbox-surface";
import { isolatedBytes } from "../bytes.ts";

/** Reads a stream of bytes only when asked, and in pieces of a bounded size. */
export class Download implements ByteReadable {
  readonly #reader: ReadableStreamDefaultReader<unknown>;
  #rest: Uint8Array | undefined;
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
      while (!this.#rest?.length) {
        const { done, value } = await this.#reader.read();
        if (done) return undefined;
        if (!isUint8Array(value)) throw new TypeError("This ReadableStream did not return bytes.");
        this.#rest = value;
      }
      const chunk = this.#rest.subarray(0, piece);
      this.#rest = this.#rest.subarray(piece);
      return isolatedBytes(chunk);
    } finally {
      this.#reading = false;
    }
  }

  cancel(reason?: unknown): void {
    this.#reader.cancel(reason).catch(() => {});
  }
}

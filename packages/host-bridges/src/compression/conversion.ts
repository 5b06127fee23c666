import type { Codec, CodecOptions, CodecOutput } from "@isomode/sandbox-surface";
import { isolatedBytes } from "../bytes.ts";
import { type Engine, engineOptions } from "./codecs.ts";
import { FrameSplitter } from "./zstd-frames.ts";

/** The conversion of a whole input, which takes one call to Node's codec for each of its parts. */
export class Conversion {
  readonly #codec: Codec;
  readonly #input: Buffer;
  readonly #limit: number;
  readonly #buffers: Buffer[] = [];
  #length = 0;
  #consumed = 0;

  constructor(codec: Codec, input: Buffer, limit: number) {
    this.#codec = codec;
    this.#input = input;
    this.#limit = limit;
  }

  *parts(): Generator<Buffer> {
    if (this.#codec !== "zstdDecompress") return yield this.#input;
    const splitter = new FrameSplitter();
    yield* splitter.split(this.#input);
    splitter.checkComplete();
  }

  optionsFor(options: CodecOptions): object {
    return { ...engineOptions(options), maxOutputLength: this.#limit, info: true };
  }

  add(result: unknown): void {
    const { buffer, engine } = result as { buffer: Buffer; engine: Engine };
    this.#consumed += engine.bytesWritten;
    this.#length += buffer.length;
    if (this.#length > this.#limit) {
      const message = `Cannot create a Buffer larger than ${this.#limit} bytes`;
      throw Object.assign(new RangeError(message), { code: "ERR_BUFFER_TOO_LARGE" });
    }
    if (buffer.length > 0) this.#buffers.push(buffer);
  }

  output(): CodecOutput {
    const whole = this.#buffers.length === 1 ? this.#buffers[0]! : Buffer.concat(this.#buffers);
    return { data: isolatedBytes(whole), more: false, consumed: this.#consumed };
  }
}

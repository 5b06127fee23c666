import type { CodecInput, CodecOutput } from "@isomode/sandbox-surface";
import { guestBytes, isolatedBytes } from "../bytes.ts";
import type { Engine } from "./codecs.ts";

/** One stream's worth of compression, pulled by the guest a piece at a time. */
export interface Session {
  feed(input: CodecInput): Promise<CodecOutput>;
  drain(): Promise<CodecOutput>;
  destroy(): void;
}

export const PIECE_BYTES = 64 * 1024;

/** Node's engine stops when its output is not read, so a bomb goes only as far as the guest pulls it. */
export class EngineSession implements Session {
  readonly #engine: Engine;
  #working = false;
  #failure: Error | undefined;
  #wake: (() => void) | undefined;

  constructor(engine: Engine) {
    this.#engine = engine;
    engine.on("readable", () => this.#wake?.());
    engine.on("error", (error) => (this.#failure = error));
    engine.on("close", this.#rest);
  }

  readonly #rest = (): void => {
    this.#working = false;
    this.#wake?.();
  };

  feed(input: CodecInput): Promise<CodecOutput> {
    const engine = this.#engine;
    if (this.#working || engine.writableEnded) throw new TypeError("The stream is not ready for more input.");
    if (engine.destroyed) return this.drain();
    if ("data" in input) engine.write(guestBytes(input.data), this.#rest);
    else if ("flush" in input) engine.flush(input.flush, this.#rest);
    else if ("end" in input) engine.end();
    else if (engine.params) engine.params(input.level, input.strategy, this.#rest);
    else throw new TypeError("This codec has no level or strategy.");
    this.#working = true;
    return this.drain();
  }

  async drain(): Promise<CodecOutput> {
    if (this.#wake) throw new TypeError("The stream is already being read.");
    const engine = this.#engine;
    const chunks: Buffer[] = [];
    let size = 0;
    while (size < PIECE_BYTES) {
      const chunk: Buffer | null = engine.read();
      if (chunk) {
        chunks.push(chunk);
        size += chunk.length;
      } else if (!this.#working) break;
      else await new Promise<void>((resolve) => (this.#wake = resolve)).finally(() => (this.#wake = undefined));
    }
    const failure = this.#failure ?? engine.errored;
    if (failure && size === 0) throw failure;
    const more = this.#working || engine.readableLength > 0 || Boolean(failure);
    return { data: isolatedBytes(Buffer.concat(chunks)), more, consumed: engine.bytesWritten };
  }

  destroy(): void {
    this.#engine.destroy();
  }
}

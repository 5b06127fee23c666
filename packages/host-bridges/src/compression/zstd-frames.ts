import type { CodecInput, CodecOutput } from "@isomode/sandbox-surface";
import { guestBytes } from "../bytes.ts";
import type { Session } from "./session.ts";

const FRAME_MAGIC = 0xfd2fb528;
const SKIPPABLE_MAGIC = 0x184d2a5;
const RUN_LENGTH_BLOCK = 1;

type Step = { readonly read: number } | { readonly skip: number };

/** The layout of a frame (RFC 8878). Each `read` is answered with a little-endian number. */
function* frame(): Generator<Step, void, number> {
  let magic = yield { read: 4 };
  while (magic >>> 4 === SKIPPABLE_MAGIC) {
    yield { skip: yield { read: 4 } };
    magic = yield { read: 4 };
  }
  // The decoder reports this by itself.
  if (magic !== FRAME_MAGIC) return;
  const flags = yield { read: 1 };
  const singleSegment = (flags >> 5) & 1;
  const contentSize = flags >> 6 ? 1 << (flags >> 6) : singleSegment;
  yield { skip: 1 - singleSegment + ((1 << (flags & 3)) >> 1) + contentSize };
  for (let block = 0; !(block & 1);) {
    block = yield { read: 3 };
    yield { skip: ((block >> 1) & 3) === RUN_LENGTH_BLOCK ? 1 : block >> 3 };
  }
  yield { skip: flags & 4 };
}

/** Node's Zstandard decoder takes a frame that is cut short for a whole one, so this follows the framing beside it. */
export class FrameWatch {
  readonly #frame = frame();
  #step = this.#frame.next();
  #taken = 0;
  #value = 0;

  observe(data: Uint8Array): this {
    for (let offset = 0; !this.#step.done;) {
      const step = this.#step.value;
      const length = "read" in step ? step.read : step.skip;
      if (this.#taken === length) {
        this.#step = this.#frame.next(this.#value);
        this.#taken = this.#value = 0;
        continue;
      }
      if (offset === data.length) break;
      if ("read" in step) this.#value += data[offset]! * 256 ** this.#taken;
      const advance = "read" in step ? 1 : Math.min(length - this.#taken, data.length - offset);
      offset += advance;
      this.#taken += advance;
    }
    return this;
  }

  checkComplete(): void {
    if (!this.#step.done) throw Object.assign(new Error("unexpected end of file"), { code: "Z_BUF_ERROR" });
  }
}

export function watchingFrames(decoder: Session): Session {
  const watch = new FrameWatch();
  return {
    async feed(input: CodecInput): Promise<CodecOutput> {
      if ("data" in input) watch.observe(guestBytes(input.data));
      if ("end" in input) watch.checkComplete();
      return decoder.feed(input);
    },
    drain: () => decoder.drain(),
    destroy: () => decoder.destroy(),
  };
}

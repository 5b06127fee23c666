import {
  reader,
  typedArrayBuffer,
  typedArrayName,
  typedArrayOffset,
  typedArraySet,
  typedArraySize,
  TypeError,
  Uint8Array,
} from "./intrinsics.ts";

const dataViewBuffer = reader<ArrayBuffer>(DataView.prototype, "buffer");
const dataViewOffset = reader<number>(DataView.prototype, "byteOffset");
const dataViewSize = reader<number>(DataView.prototype, "byteLength");

export interface Span {
  readonly buffer: ArrayBuffer;
  readonly offset: number;
  readonly size: number;
}

export function spanOf(view: ArrayBufferView): Span {
  return typedArrayName(view) === undefined
    ? { buffer: dataViewBuffer(view), offset: dataViewOffset(view), size: dataViewSize(view) }
    : { buffer: typedArrayBuffer(view), offset: typedArrayOffset(view), size: typedArraySize(view) };
}

interface Part {
  readonly bytes: Uint8Array;
  readonly offset: number;
  readonly previous: Part | undefined;
}

/** Gathers the binary parts of one value into the single block that travels beside its text. */
export class ByteWriter {
  #size = 0;
  #last: Part | undefined;

  get size(): number {
    return this.#size;
  }

  /** Returns where the bytes will start. */
  add({ buffer, offset, size }: Span): number {
    const start = this.#size;
    if (size > 0) this.#last = { bytes: new Uint8Array(buffer, offset, size), offset: start, previous: this.#last };
    this.#size += size;
    return start;
  }

  /** Always a fresh block: isolated-vm would copy the whole buffer behind a view. */
  finish(): Uint8Array | undefined {
    if (this.#size === 0) return undefined;
    const block = new Uint8Array(this.#size);
    for (let part = this.#last; part; part = part.previous) typedArraySet(block, part.bytes, part.offset);
    return block;
  }
}

/** Hands out the parts of a block, and no more in all than it holds, so that a value cannot multiply its bytes. */
export class ByteReader {
  readonly #block: Uint8Array;
  #left: number;

  constructor(block: Uint8Array | undefined) {
    this.#block = block ?? new Uint8Array(0);
    this.#left = typedArraySize(this.#block);
  }

  take(offset: number, size: number): Uint8Array<ArrayBuffer> {
    if (!(size >= 0 && size <= this.#left)) throw new TypeError("The value points outside its bytes.");
    this.#left -= size;
    const part = new Uint8Array(typedArrayBuffer(this.#block), offset, size);
    return size === typedArraySize(this.#block) ? part : new Uint8Array(part);
  }
}

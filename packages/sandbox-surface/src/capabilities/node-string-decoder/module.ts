import { concatBytes, viewBytes } from "../../idl/bytes.ts";
import { Buffer } from "../node-buffer/buffer.ts";
import { type EncodingName, encodingNamed } from "../node-buffer/encodings.ts";
import { codedError, invalidType } from "../node-errors/errors.ts";
import { adoptPrototype } from "../node-errors/legacy-class.ts";

/** The bytes of a character that the input has only begun, and how long that character will be. */
interface Remainder {
  readonly bytes: Uint8Array;
  readonly total: number;
}

const NONE: Remainder = { bytes: new Uint8Array(0), total: 0 };
const remainders = new WeakMap<object, Remainder>();

function utf8Tail(bytes: Uint8Array): [held: number, total: number] {
  for (let held = 1; held <= Math.min(3, bytes.length); held++) {
    const leadingOnes = Math.clz32(~bytes[bytes.length - held]! << 24);
    if (leadingOnes !== 1) return leadingOnes > held && leadingOnes <= 4 ? [held, leadingOnes] : [0, 0];
  }
  return [0, 0];
}

function incompleteTail(bytes: Uint8Array, encoding: EncodingName, before: number): [held: number, total: number] {
  if (encoding === "utf8") return utf8Tail(bytes);
  if (encoding.startsWith("base64")) return [bytes.length % 3, 3];
  if (encoding !== "utf16le") return [0, 0];
  const odd = bytes.length % 2;
  const endsInHighSurrogate = ((bytes[bytes.length - odd - 1] ?? 0) & 0xfc) === 0xd8;
  // workerd holds half of a pair only if it came whole at the end of a write.
  const isHeld = odd ? bytes.length === 3 && before >= 2 : bytes.length > 2 || before !== 1;
  return endsInHighSurrogate && isHeld ? [2 + odd, 4] : [odd, 2];
}

function remainderOf(decoder: object): Remainder {
  const remainder = remainders.get(decoder);
  if (remainder) return remainder;
  throw codedError("ERR_INVALID_THIS", 'Value of "this" must be of type StringDecoder', TypeError);
}

class Decoder {
  declare encoding: EncodingName;

  write(chunk: unknown): string {
    const { bytes: before } = remainderOf(this);
    if (typeof chunk === "string") return chunk;
    if (!ArrayBuffer.isView(chunk)) throw invalidType("buf", ["Buffer", "TypedArray", "DataView", "string"], chunk);
    const bytes = before.length > 0 ? concatBytes([before, viewBytes(chunk)!]) : viewBytes(chunk)!;
    const [held, total] = incompleteTail(bytes, this.encoding, before.length);
    remainders.set(this, held > 0 ? { bytes: bytes.slice(-held), total } : NONE);
    return encodingNamed(this.encoding).toText(bytes.subarray(0, bytes.length - held));
  }

  end(chunk?: unknown): string {
    const text = chunk === undefined ? "" : this.write(chunk);
    const { bytes } = remainderOf(this);
    remainders.set(this, NONE);
    return text + encodingNamed(this.encoding).toText(bytes);
  }

  text(chunk: Uint8Array, offset: number): string {
    remainderOf(this);
    remainders.set(this, NONE);
    return this.write(chunk.slice(offset));
  }

  get lastChar(): Buffer {
    return Buffer.concat([remainderOf(this).bytes], 4);
  }

  get lastNeed(): number {
    return this.lastTotal - remainderOf(this).bytes.length;
  }

  get lastTotal(): number {
    return remainderOf(this).total;
  }
}

export function StringDecoder(this: Decoder, encoding: unknown = "utf8"): Decoder {
  this.encoding = encodingNamed(encoding).name;
  remainders.set(this, NONE);
  return this;
}

adoptPrototype(StringDecoder, Decoder);

export default { StringDecoder };

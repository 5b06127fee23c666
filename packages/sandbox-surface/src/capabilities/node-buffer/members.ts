import { web } from "../../kernel/kernel.ts";
import { codedError, invalidType, nativeTypeError } from "../node-errors/errors.ts";
import { isUint8Array, MAX_LENGTH } from "./bounds.ts";
import { asBuffer, Buffer } from "./buffer.ts";
import { findEncoding, utf8 } from "./encodings.ts";
import { compareBytes } from "./search.ts";

export { Buffer } from "./buffer.ts";
export const { Blob, File } = web;
export const atob = (web.atob as () => string).bind(globalThis);
export const btoa = (web.btoa as () => string).bind(globalThis);
export const kMaxLength = MAX_LENGTH;
export const kStringMaxLength = 536_870_888;
export const constants = { MAX_LENGTH, MAX_STRING_LENGTH: kStringMaxLength };

export function SlowBuffer(length: number): Buffer {
  return Buffer.alloc(+length);
}
Object.setPrototypeOf(SlowBuffer, Uint8Array);
Object.setPrototypeOf(SlowBuffer.prototype, Uint8Array.prototype);

function readable(value: unknown, method: string, kind: string): Uint8Array {
  if (!isUint8Array(value)) throw nativeTypeError("BufferUtil", method, 1, "Uint8Array");
  if (!(value.buffer as ArrayBuffer).detached) return value;
  throw new Error(`Unable to determine if buffer is ${kind} when it is detached`);
}

export function isAscii(value: unknown): boolean {
  return readable(value, "isAscii", "ASCII").every((byte) => byte < 0x80);
}

export function isUtf8(value: unknown): boolean {
  const bytes = readable(value, "isUtf8", "UTF8");
  return compareBytes(bytes, utf8.toBytes(utf8.toText(bytes))) === 0;
}

const transcodeFailure = (code: string, errno: number): Error =>
  Object.assign(codedError(code, `Unable to transcode Buffer [${code}]`), { errno });

export function transcode(source: unknown, fromName: unknown, toName: unknown): Buffer {
  if (!isUint8Array(source)) throw invalidType("source", ["Buffer", "Uint8Array"], source);
  if (source.length === 0) return Buffer.alloc(0);
  const [from, to] = [findEncoding(fromName), findEncoding(toName)];
  if (!from || !to || /base64|hex/.test(from.name + to.name)) throw transcodeFailure("U_ILLEGAL_ARGUMENT_ERROR", 1);
  const text = from.toText(source);
  const isMalformed = from === utf8 ? !isUtf8(source) : !text.isWellFormed();
  if (isMalformed && from !== to && to.name.startsWith("utf")) throw transcodeFailure("U_INVALID_CHAR_FOUND", 10);
  const unmappable = to.name === "ascii" ? /[\u{80}-\u{10ffff}]/gu : /[\u{100}-\u{10ffff}]/gu;
  return asBuffer(to.toBytes(to.name.startsWith("utf") ? text : text.replace(unmappable, "?")));
}

export function resolveObjectURL(_id: unknown): never {
  throw new Error("resolveObjectURL is not implemented");
}

// Tool calls cross as JSON, with bytes preserved.
import type { Packed } from "../protocol/messages.ts";
import { checkSize, tooDeep, tooLarge, type ValueLimits } from "./bounds.ts";
import { ByteReader, ByteWriter, spanOf } from "./bytes.ts";
import {
  bufferSize,
  charCodeAt,
  detach,
  exec,
  getPrototypeOf,
  hasOwn,
  includes,
  isArray,
  isObject,
  isView,
  objectPrototype,
  parse,
  passes,
  stringify,
  typedArrayBuffer,
  Uint8Array,
} from "./intrinsics.ts";

/** Upstream's mark for bytes. Data that carries it becomes bytes there, so it does here. */
const binaryTag = "__codemode_binary_v1__";

const datePrototype = Date.prototype;
const { toJSON: dateToJSON } = datePrototype;
const lookupGetter = detach((objectPrototype as { __lookupGetter__(key: string): unknown }).__lookupGetter__);

// A replacer makes JSON.stringify several times slower, so a quick look first shows whether it is needed.
// Looking must not run a getter a second time, but asking about each property of a large value would undo the gain.
const gettersToCheck = 256;
let gettersUnchecked = 0;
let deepest = 0;

/** `anchor` is the ancestor at the last level that is a power of two, which a walk round a cycle soon meets again. */
function isPlainData(value: object, level: number, anchor: object | undefined): boolean {
  if (level > deepest || value === anchor) return false;
  const next = (level & (level - 1)) === 0 ? value : anchor;
  if (isArray(value)) {
    if ("toJSON" in value) return false;
    for (let index = 0; index < value.length; index++) {
      const item: unknown = value[index];
      if (typeof item === "object" && item !== null && !isPlainData(item, level + 1, next)) return false;
    }
    return true;
  }
  const prototype = getPrototypeOf(value);
  const record = value as Record<string, unknown>;
  if (prototype === datePrototype) return record.toJSON === dateToJSON;
  if ((prototype !== objectPrototype && prototype !== null) || "toJSON" in value) return false;
  for (const key in record) {
    if (gettersUnchecked-- > 0 && lookupGetter(record, key)) return false;
    const item = record[key];
    if (typeof item === "object" && item !== null && !isPlainData(item, level + 1, next)) return false;
  }
  return true;
}

function nestsDeeperThan(text: string, limit: number): boolean {
  if (text.length <= 2 * limit) return false;
  let depth = 0;
  for (let index = 0; index < text.length; index++) {
    const code = charCodeAt(text, index);
    if (code === 0x22) {
      for (let inner = 0; inner !== 0x22; index += inner === 0x5c ? 1 : 0) inner = charCodeAt(text, ++index);
    } else if (code === 0x5b || code === 0x7b) {
      if (++depth > limit) return true;
    } else if (code === 0x5d || code === 0x7d) {
      depth--;
    }
  }
  return false;
}

function markBytes(value: unknown, writer: ByteWriter): unknown {
  if (!isObject(value) || isArray(value) || getPrototypeOf(value) === objectPrototype) return value;
  const view = isView(value);
  if (!view && !("byteLength" in value && passes(bufferSize, value))) return value;
  const span = spanOf(view ? value : new Uint8Array(value as unknown as ArrayBuffer));
  // "@" is not base64, so no data that upstream accepts can be mistaken for this.
  return {
    __proto__: null,
    [binaryTag]: view ? "Uint8Array" : "ArrayBuffer",
    data: `@${writer.add(span)}+${span.size}`,
  };
}

/** Packs `envelope`, a list of arguments or `{ result }`, which does not count towards the depth. */
export function packJson(envelope: object, limits: ValueLimits, preserveBytes: boolean): Packed {
  const depth = limits.depth + 1;
  gettersUnchecked = gettersToCheck;
  deepest = depth;
  if (isPlainData(envelope, 1, undefined)) {
    return checkSize({ text: stringify(envelope), bytes: undefined }, limits);
  }
  const writer = new ByteWriter();
  const replacer = preserveBytes ? (_key: string, value: unknown) => markBytes(value, writer) : undefined;
  const text = (stringify(envelope, replacer) as string | undefined) ?? "[]";
  if (nestsDeeperThan(text, depth)) throw tooDeep(limits);
  if (writer.size > limits.valueBytes) throw tooLarge(text.length + writer.size, limits.valueBytes);
  return checkSize({ text, bytes: writer.finish() }, limits);
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = (globalThis as unknown as { atob(text: string): string }).atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = charCodeAt(binary, index);
  return bytes;
}

export function unpackJson({ text, bytes }: Packed, preserveBytes: boolean): unknown {
  if (!preserveBytes || !includes(text, binaryTag)) return parse(text);
  const reader = new ByteReader(bytes);
  return parse(text, (_key, value: unknown) => {
    if (!isObject(value) || !hasOwn(value, binaryTag) || typeof value.data !== "string") return value;
    const place = exec(/^@(\d+)\+(\d+)$/, value.data);
    const part = place ? reader.take(+place[1]!, +place[2]!) : fromBase64(value.data);
    return value[binaryTag] === "ArrayBuffer" ? typedArrayBuffer(part) : part;
  });
}

// A tool's value is JSON, in which bytes are marks that point into the block beside the text.
import type { Packed } from "../protocol/messages.ts";
import { type Tally, weights } from "./bounds.ts";
import { ByteReader } from "./bytes.ts";
import {
  charCodeAt,
  exec,
  hasOwn,
  includes,
  isArray,
  isObject,
  keys,
  typedArrayBuffer,
  Uint8Array,
} from "./intrinsics.ts";

/** Upstream's mark for bytes. Data that carries it becomes bytes there, so it does here. */
export const binaryTag = "__codemode_binary_v1__";

interface WithBuffer {
  readonly Buffer: { from(buffer: ArrayBuffer): Uint8Array };
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = (globalThis as unknown as { atob(text: string): string }).atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = charCodeAt(binary, index);
  return bytes;
}

function revive(node: Record<PropertyKey, unknown>, reader: ByteReader, tally: Tally, keepsBuffers: boolean): unknown {
  if (hasOwn(node, binaryTag) && typeof node.data === "string") {
    tally.add(weights.buffer);
    const place = exec(/^@(\d+)\+(\d+)$/, node.data);
    const part = place ? reader.take(+place[1]!, +place[2]!) : fromBase64(node.data);
    if (keepsBuffers && node[binaryTag] === "Buffer")
      return (globalThis as unknown as WithBuffer).Buffer.from(typedArrayBuffer(part));
    return node[binaryTag] === "ArrayBuffer" ? typedArrayBuffer(part) : part;
  }
  const names = isArray(node) ? undefined : keys(node);
  const count = (names ?? node).length as number;
  for (let index = 0; index < count; index++) {
    const key = names ? names[index]! : index;
    const member = node[key];
    // JSON.parse made each key an own property, `__proto__` too, so assigning runs no setter.
    if (isObject(member)) node[key] = revive(member, reader, tally, keepsBuffers);
  }
  return node;
}

/** Puts the bytes back into `tree`, which is the parsed text. */
export function reviveBytes(tree: unknown, { text, bytes }: Packed, tally: Tally, keepsBuffers = false): unknown {
  return isObject(tree) && includes(text, binaryTag) ? revive(tree, new ByteReader(bytes), tally, keepsBuffers) : tree;
}

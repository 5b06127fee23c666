import { isUint8Array } from "node:util/types";

/** Checks a guest's argument, and views it as a `Buffer` without copying. */
export function guestBytes(value: unknown): Buffer {
  if (!isUint8Array(value)) throw new TypeError("The bridge expected bytes.");
  return Buffer.from(value.buffer, value.byteOffset, value.byteLength);
}

/**
 * Bytes that are safe to hand to a guest. A small `Buffer` is a window on a pool that every run in the process shares,
 * and an engine copies the whole of a view's memory.
 */
export function isolatedBytes(bytes: Uint8Array): Uint8Array {
  return bytes.byteLength === bytes.buffer.byteLength ? new Uint8Array(bytes.buffer) : new Uint8Array(bytes);
}

import { describeBytes } from "../protocol/limits.ts";
import type { Packed } from "../protocol/messages.ts";
import { Error, exec, typedArraySize, weakGet, WeakMap, weakSet } from "./intrinsics.ts";

export interface ValueLimits {
  readonly valueBytes: number;
  readonly depth: number;
}

const { RangeError } = globalThis;
const refusals = new WeakMap<object, true>();

/** Marks an error as a limit's refusal, so that it fails the run as `limit` if nothing catches it. */
function asRefusal<E extends Error>(error: E): E {
  weakSet(refusals, error, true);
  return error;
}

export function isRefusal(error: unknown): boolean {
  return weakGet(refusals, error) === true;
}

export function tooDeep({ depth }: ValueLimits): Error {
  return asRefusal(
    new RangeError(`Maximum call stack size exceeded: a value may be nested at most ${depth} levels deep.`),
  );
}

export function sizeOf({ text, bytes }: Packed): number {
  return text.length + (bytes ? typedArraySize(bytes) : 0);
}

/** Like workerd, counts two bytes a character for text that is not Latin-1. */
export function checkSize(value: Packed, { valueBytes }: ValueLimits): Packed {
  let size = sizeOf(value);
  if (size + value.text.length > valueBytes && exec(/[\u0100-\uffff]/, value.text)) size += value.text.length;
  if (size > valueBytes) throw tooLarge(size, valueBytes);
  return value;
}

export function tooLarge(size: number, valueBytes: number): Error {
  return asRefusal(
    new Error(
      `Serialized RPC arguments or return values are limited to ${describeBytes(valueBytes)}, ` +
        `but the size of this value was: ${size} bytes.`,
    ),
  );
}

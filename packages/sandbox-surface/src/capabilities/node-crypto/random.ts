import { viewBytes } from "../../idl/bytes.ts";
import * as entropy from "../crypto/random.ts";
import { MAX_LENGTH } from "../node-buffer/bounds.ts";
import { Buffer } from "../node-buffer/buffer.ts";
import { invalidType, outOfRange } from "../node-errors/errors.ts";
import {
  type Callback,
  validateBoolean,
  validateFunction,
  validateInteger,
  validateObject,
} from "../node-errors/validate.ts";
import { callBack } from "./conversions.ts";

function fillable(target: unknown): Uint8Array {
  const bytes = viewBytes(target);
  if (!bytes) throw invalidType("buffer", ["TypedArray", "DataView", "ArrayBuffer", "SharedArrayBuffer"], target);
  return bytes;
}

/** As in workerd, this gives the filled part rather than the whole, and counts a typed array's items, not its bytes. */
export function randomFillSync(target: unknown, offset: unknown = 0, size?: unknown): ArrayBufferView {
  const bytes = fillable(target);
  validateInteger(offset, "offset", 0, MAX_LENGTH);
  if (size !== undefined) validateInteger(size, "size", 0, bytes.length - offset);
  const whole = !ArrayBuffer.isView(target)
    ? Buffer.from(target)
    : target instanceof DataView
      ? bytes
      : (target as Uint8Array);
  const part = whole.subarray(offset, size === undefined ? undefined : offset + size);
  viewBytes(part)!.set(entropy.randomBytes(part.byteLength));
  return part;
}

export function randomFill(target: unknown, ...rest: unknown[]): void {
  const { length } = fillable(target);
  const at = rest.findLastIndex((argument) => typeof argument === "function");
  const [offset = 0, size] = rest.slice(0, Math.max(at, 0));
  const callback = rest[at];
  validateInteger(offset, "offset", 0, length);
  if (size !== undefined) validateInteger(size, "size", 0, length - offset);
  validateFunction(callback, "callback");
  callBack(callback, () => (randomFillSync(target, offset, size), target));
}

export function randomBytes(size: unknown, callback?: unknown): Buffer | undefined {
  validateInteger(size, "size", 0, MAX_LENGTH);
  if (callback === undefined) return Buffer.from(entropy.randomBytes(size));
  randomFill(Buffer.alloc(size), callback);
  return undefined;
}

export { randomBytes as pseudoRandomBytes };

const LARGEST_RANGE = 2 ** 48 - 1;

function below(range: number): number {
  // A draw from the last, partial stretch would favour the small results.
  const fair = LARGEST_RANGE - (LARGEST_RANGE % range);
  for (;;) {
    const draw = entropy.randomBytes(6).reduce((value, byte) => value * 256 + byte, 0);
    if (draw < fair) return draw % range;
  }
}

export function randomInt(...args: unknown[]): number | undefined {
  const callback = args.length > 1 && typeof args.at(-1) === "function" ? (args.pop() as Callback) : undefined;
  const [min, max] = args.length === 2 ? args : [0, args[0]];
  validateInteger(min, "min");
  validateInteger(max, "max");
  if (min >= max) throw outOfRange("min", "min < max", min);
  const draw = (): number => {
    if (max - min > LARGEST_RANGE) throw outOfRange(max ? "max" : "max - min", `<= ${LARGEST_RANGE}`, max - min);
    return min + below(max - min);
  };
  return callback ? callBack(callback, draw) : draw();
}

export function randomUUID(options?: unknown): string {
  if (options !== undefined) {
    validateObject(options, "options");
    validateBoolean(options.disableEntropyCache ?? false, "options.disableEntropyCache");
  }
  return entropy.randomUuid();
}

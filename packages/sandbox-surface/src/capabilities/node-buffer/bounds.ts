import defer * as errors from "../node-errors/errors.ts";
import defer * as validate from "../node-errors/validate.ts";

export const MAX_LENGTH = 2 ** 31 - 1;

/** The quick check first, so that a sound program never loads the errors. */
export function checkedIndex(value: unknown, name: string, max: number): number {
  if (!Number.isInteger(value) || (value as number) < 0 || (value as number) > max) {
    validate.validateInteger(value, name, 0, max);
  }
  return value as number;
}

export function outOfBounds(name?: string): Error {
  const message = name ? `"${name}" is outside of buffer bounds` : "Attempt to access memory outside buffer bounds";
  return errors.codedError("ERR_BUFFER_OUT_OF_BOUNDS", message, RangeError);
}

const tagOf = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Uint8Array.prototype), Symbol.toStringTag)!.get!;

/** The built-in name of a typed array, whatever its class says, and `undefined` for any other value. */
export function typedArrayName(value: unknown): string | undefined {
  return Reflect.apply(tagOf, value, []);
}

export function isUint8Array(value: unknown): value is Uint8Array {
  return typedArrayName(value) === "Uint8Array";
}

/** A view's keys besides its indices. The language lists them only together, so a long view is taken to have none. */
export function namedKeys(view: ArrayBufferView): string[] {
  const { length = 0 } = view as Partial<Uint8Array>;
  return length < 2 ** 16 ? Object.keys(view).slice(length) : [];
}

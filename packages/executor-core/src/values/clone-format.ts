// A clone is JSON. What JSON cannot say is written as {"\u0000": [kind, ...parts]}, and an object met a second time
// as a reference to its number in the order of the walk. So plain data needs no work beyond JSON.parse.
import type { Tally } from "./bounds.ts";
import { TypeError } from "./intrinsics.ts";

export const specialKey = "\u0000";
export const specialOpening = '{"\\u0000":[';

export type SpecialKind =
  | "undefined"
  | "number"
  | "bigint"
  | "again"
  /** An object that has the special key as its own. */
  | "object"
  /** An array with holes or named properties. */
  | "array"
  | "boxed"
  | "date"
  | "regexp"
  | "map"
  | "set"
  | "error"
  | "buffer"
  | "view"
  | "foreign";

/** The values that the language does not define (stubs, web objects), which each side carries in its own way. */
export interface ForeignWriter {
  /** The data that stands for `value`, or `undefined` when it is not foreign. */
  describe(value: object, tally: Tally): unknown;
  /** Whether a view may take all of this buffer along. If not, it takes just its own bytes. */
  mayShare(buffer: ArrayBuffer): boolean;
  /** workerd's `DataCloneError`. */
  cloneError(message: string): Error;
  /** Whether an error keeps its name and its own properties, as one from the host does in workerd. */
  readonly wholeErrors: boolean;
}

export interface ForeignReader {
  /** Makes a foreign value from the data that stands for it. */
  revive(description: unknown, tally: Tally): unknown;
  /** Told of each buffer that a view was made on. */
  arrived(buffer: ArrayBuffer): void;
}

export function malformed(): never {
  throw new TypeError("Unable to deserialize cloned data.");
}

/** For plain data, such as a bridge's arguments. */
export const noForeignValues: ForeignWriter & ForeignReader = {
  describe: () => undefined,
  mayShare: () => false,
  cloneError: (message) => new TypeError(message),
  wholeErrors: false,
  revive: malformed,
  arrived: () => {},
};

export const errorClasses: Readonly<Record<string, ErrorConstructor | undefined>> = {
  __proto__: null as never,
  EvalError,
  RangeError,
  ReferenceError,
  SyntaxError,
  TypeError,
  URIError,
};

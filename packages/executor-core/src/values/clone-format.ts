// A clone is JSON. What JSON cannot say is written as {"\u0000": [kind, ...parts]}, and an object met a second time
// as a reference to its number in the order of the walk. So plain data needs no work beyond JSON.parse.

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

/** The values that the language does not define (stubs, web objects), which each room carries in its own way. */
export interface ForeignValues {
  /** The data that stands for `value`, or `undefined` when it is not foreign. */
  describe(value: object): unknown;
  /** Whether a view may take all of this buffer along. If not, it takes just its own bytes. */
  mayShare(buffer: ArrayBuffer): boolean;
  /** workerd's `DataCloneError`. */
  cloneError(message: string): Error;
}

/** For plain data, such as a bridge's arguments. */
export const noForeignValues: ForeignValues = {
  describe: () => undefined,
  mayShare: () => false,
  cloneError: (message) => new TypeError(message),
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

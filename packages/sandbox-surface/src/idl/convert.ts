import { apply, isObject } from "../kernel/kernel.ts";
import { wasPassed, wrongArgument, wrongField } from "./call-site.ts";

// Positions count from 1, as workerd's messages do.

/** A required string. `undefined` converts when it was passed, and is refused when it was left out. */
export function textArgument(value: unknown, position: number, type = "string"): string {
  if (typeof value === "string") return value;
  if (value === undefined && !wasPassed(position)) throw wrongArgument(position, type);
  return `${value as string}`;
}

export function optionalText(value: unknown): string | undefined {
  return value === undefined ? undefined : `${value as string}`;
}

export function functionArgument(value: unknown, position: number): (...args: unknown[]) => unknown {
  if (typeof value !== "function") throw wrongArgument(position, "function");
  return value as (...args: unknown[]) => unknown;
}

export type Dictionary = Readonly<Record<string, unknown>>;

const EMPTY: Dictionary = Object.freeze(Object.create(null));

/** An optional dictionary, whose type workerd calls `type`. */
export function dictionaryArgument(value: unknown, position: number, type: string): Dictionary {
  if (value == null) return EMPTY;
  if (!isObject(value)) throw wrongArgument(position, type);
  return value as Dictionary;
}

export function toNumber(value: unknown): number {
  return +(value as number);
}

/** Text as it comes back from workerd's native strings, where each lone surrogate is three invalid bytes. */
export function storedText(text: string): string {
  return text.isWellFormed() ? text : text.replace(/\p{Surrogate}/gu, "\uFFFD\uFFFD\uFFFD");
}

export function usvArgument(value: unknown, position: number): string {
  return textArgument(value, position, "USVString").toWellFormed();
}

/** Any value, so long as it was passed. */
export function requireArgument(position: number, type = "Value"): void {
  if (!wasPassed(position)) throw wrongArgument(position, type);
}

export function numberArgument(value: unknown, position: number): number {
  requireArgument(position, "number");
  return toNumber(value);
}

/** workerd's `int`: what is not finite counts as zero. */
export function toInteger(value: unknown): number {
  const number = toNumber(value);
  if (!Number.isFinite(number)) return 0;
  if (number >= -(2 ** 31) && number < 2 ** 31) return number | 0;
  throw new TypeError("Value out of range. Must be between -2147483648 and 2147483647 (inclusive).");
}

/** workerd's `uint64_t`. */
export function toSize(value: unknown): number {
  const number = typeof value === "bigint" ? Number(value) : toNumber(value);
  if (!Number.isFinite(number)) throw new TypeError("The value cannot be converted because it is not an integer.");
  if (number >= 0) return Math.trunc(number);
  throw new TypeError("The value cannot be converted because it is negative and this API expects a positive bigint.");
}

/** An optional method of a dictionary, bound to it. */
export function methodField(
  dictionary: Dictionary,
  type: string,
  field: string,
): ((...args: unknown[]) => unknown) | undefined {
  const method = dictionary[field];
  if (method === undefined) return undefined;
  if (typeof method !== "function") throw wrongField(type, field, "function");
  return (...args) => apply(method, dictionary, args);
}

export function isIterable(value: unknown): value is Iterable<unknown> {
  return isObject(value) && typeof (value as Partial<Iterable<unknown>>)[Symbol.iterator] === "function";
}

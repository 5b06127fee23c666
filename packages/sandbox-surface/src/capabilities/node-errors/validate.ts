import { invalidType, invalidValue, outOfRange } from "./errors.ts";

export type Callback = (...args: unknown[]) => unknown;
export type Options = Readonly<Record<string, unknown>>;

/** As much of an `AbortSignal` as the node: modules use. They accept any object that looks like one. */
export interface Signal {
  readonly aborted: boolean;
  readonly reason: unknown;
  addEventListener(type: "abort", listener: Callback, options?: object): void;
  removeEventListener(type: "abort", listener: Callback): void;
}

export function validateString(value: unknown, name: string): asserts value is string {
  if (typeof value !== "string") throw invalidType(name, "string", value);
}

export function validateNumber(value: unknown, name: string): asserts value is number {
  if (typeof value !== "number") throw invalidType(name, "number", value);
}

export function validateBoolean(value: unknown, name: string): asserts value is boolean {
  if (typeof value !== "boolean") throw invalidType(name, "boolean", value);
}

export function validateFunction(value: unknown, name: string): asserts value is Callback {
  if (typeof value !== "function") throw invalidType(name, "Function", value);
}

export function validateObject(value: unknown, name: string): asserts value is Options {
  if (typeof value !== "object" || value === null || Array.isArray(value)) throw invalidType(name, "Object", value);
}

export function validateInteger(
  value: unknown,
  name: string,
  min: number = Number.MIN_SAFE_INTEGER,
  max: number = Number.MAX_SAFE_INTEGER,
): asserts value is number {
  validateNumber(value, name);
  if (!Number.isInteger(value)) throw outOfRange(name, "an integer", value);
  if (value < min || value > max) throw outOfRange(name, `>= ${min} && <= ${max}`, value);
}

export function validateInt32(value: unknown, name: string, min: number = -(2 ** 31)): asserts value is number {
  validateInteger(value, name, min, 2 ** 31 - 1);
}

export function validateUint32(value: unknown, name: string): asserts value is number {
  validateInteger(value, name, -Infinity, Infinity);
  if (value !== value >>> 0) throw outOfRange(name, ">= 0 && < 4294967296", value);
}

export function validateOneOf<const Choice>(
  value: unknown,
  name: string,
  choices: readonly Choice[],
): asserts value is Choice {
  if (choices.includes(value as Choice)) return;
  const listed = choices.map((choice) => (typeof choice === "string" ? `'${choice}'` : String(choice)));
  throw invalidValue(name, value, `must be one of: ${listed.join(", ")}`);
}

export function validateSignal(value: unknown, name: string): asserts value is Signal | undefined {
  if (value === undefined || (typeof value === "object" && value !== null && "aborted" in value)) return;
  throw invalidType(name, "AbortSignal", value);
}

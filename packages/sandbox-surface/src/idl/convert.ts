import { isObject } from "../kernel/kernel.ts";
import { wasPassed, wrongArgument } from "./call-site.ts";

// Positions count from 1, as workerd's messages do.

/** A required string. `undefined` converts when it was passed, and is refused when it was left out. */
export function textArgument(value: unknown, position: number): string {
  if (typeof value === "string") return value;
  if (value === undefined && !wasPassed(position)) throw wrongArgument(position, "string");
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

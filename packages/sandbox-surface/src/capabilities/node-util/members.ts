import { defineValue, isObject, publicFace, web } from "../../kernel/kernel.ts";
import { invalidType } from "../node-errors/errors.ts";
import { validateSignal, validateString } from "../node-errors/validate.ts";
import { deepEqual } from "./deep-equal.ts";
import { type Edit, shortestEdit } from "./diff.ts";
import * as mime from "./mime.ts";

export * from "./callbacks.ts";
export { format, formatWithOptions, inspect, stripVTControlCharacters } from "./inspect.ts";
export * from "./legacy-checks.ts";
export * from "./logging.ts";
export * from "./parse-env.ts";
export * from "./system-errors.ts";
export { default as types } from "./types.ts";
export const MIMEParams = publicFace(mime.MIMEParams);
export const MIMEType = publicFace(mime.MIMEType);
export const { TextDecoder, TextEncoder } = web;

export function isDeepStrictEqual(a: unknown, b: unknown): boolean {
  return deepEqual(a, b);
}

function sequence(value: unknown, name: string): ArrayLike<string> {
  if (Array.isArray(value)) value.forEach((item, index) => validateString(item, `${name}[${index}]`));
  else validateString(value, name);
  return value;
}

export function diff(actual: unknown, expected: unknown): Edit[] {
  return actual === expected ? [] : shortestEdit(sequence(actual, "actual"), sequence(expected, "expected"));
}

type Constructor = { readonly prototype?: object } | null | undefined;

export function inherits(child: Constructor, parent: Constructor): void {
  if (child == null) throw invalidType("ctor", "Function", child);
  if (parent == null) throw invalidType("superCtor", "Function", parent);
  if (parent.prototype === undefined) throw invalidType("superCtor.prototype", "Object", undefined);
  defineValue(child, "super_", parent, false);
  Object.setPrototypeOf(child.prototype, parent.prototype);
}

export function _extend(target: object, source: unknown): object {
  if (typeof source !== "object" || source === null) return target;
  return Object.assign(target, Object.fromEntries(Object.entries(source).reverse()));
}

export function toUSVString(text: string): string {
  return text.toWellFormed();
}

/** workerd has nowhere to send the warning. */
export function deprecate<Fn>(fn: Fn, _message?: string, _code?: string, _options?: object): Fn {
  return fn;
}

/** A sandbox gets no signals, so there is nothing to trace. */
export function setTraceSigInt(_enable: unknown): void {}

export function parseArgs(): never {
  throw new Error("node:util parseArgs is not implemented");
}

export function transferableAbortController(): object {
  return new (web.AbortController as new () => object)();
}

export function transferableAbortSignal(signal: unknown): unknown {
  if (signal instanceof (web.AbortSignal as new () => object)) return signal;
  throw invalidType("signal", "AbortSignal", signal);
}

export async function aborted(signal: unknown, resource: unknown): Promise<unknown> {
  validateSignal(signal, "signal");
  if (!signal) throw invalidType("signal", "AbortSignal", signal);
  if (!isObject(resource)) throw invalidType("resource", "Object", resource);
  return signal.aborted
    ? undefined
    : new Promise((resolve) => signal.addEventListener("abort", resolve, { once: true }));
}

export function getCallSites(count = 10): object[] {
  if (!(count >= 1 && count <= 200)) throw new Error("Frame count should be between 1 and 200 inclusive.");
  const frames = String(new Error().stack).matchAll(/^\s*at (?!async )(?:(?:\S+\.)?(.*) \()?(.*):(\d+):(\d+)\)?$/gm);
  return [...frames].slice(1, count + 1).map(([, functionName = "", scriptName, line, column]) => ({
    functionName,
    scriptName,
    lineNumber: Number(line),
    columnNumber: Number(column),
    column: Number(column),
  }));
}

export { getCallSites as getCallSite };

import { types } from "node:util";

const WEB_VALUES = [Headers, Request, Response, ReadableStream, WritableStream];

function isBuiltIn(value: object): boolean {
  const { isAnyArrayBuffer, isArrayBufferView, isBoxedPrimitive, isDate, isMap, isNativeError, isRegExp, isSet } =
    types;
  return [isAnyArrayBuffer, isArrayBufferView, isBoxedPrimitive, isDate, isMap, isNativeError, isRegExp, isSet].some(
    (is) => is(value),
  );
}

function isPlain(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype !== null && Object.getPrototypeOf(prototype) === null;
}

/**
 * Copies a value as a call to a facet does on workerd. Unlike `structuredClone`, it refuses an instance of a class,
 * and lets through what RPC passes as a stub or a stream.
 */
export function copyAsRpc(value: unknown, copies = new Map<object, unknown>()): unknown {
  if (typeof value === "function") return value;
  if (typeof value !== "object" || value === null) return typeof value === "symbol" ? structuredClone(value) : value;
  if (copies.has(value)) return copies.get(value);
  if (WEB_VALUES.some((kind) => value instanceof kind)) return value;
  if (isBuiltIn(value)) return structuredClone(value);
  if (!Array.isArray(value) && !isPlain(value)) {
    const type = Object.getPrototypeOf(value)?.constructor?.name || "Object";
    throw new DOMException(
      `Could not serialize object of type "${type}". This type does not support serialization.`,
      "DataCloneError",
    );
  }
  const copy = Array.isArray(value) ? Object.assign([], { length: value.length }) : {};
  copies.set(value, copy);
  for (const [key, item] of Object.entries(value)) {
    // Defined, not assigned, so that a key named `__proto__` stays data.
    Object.defineProperty(copy, key, {
      value: copyAsRpc(item, copies),
      enumerable: true,
      writable: true,
      configurable: true,
    });
  }
  return copy;
}

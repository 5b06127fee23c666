import { errorClassNamed } from "../../idl/errors.ts";
import { isObject } from "../../kernel/kernel.ts";
import { DOMException } from "./dom-exception.ts";

/** What is left of a reason that has passed through workerd's native code: its kind and its message. */
export function tunnel(reason: unknown): unknown {
  if (DOMException.is(reason)) return new DOMException(reason.message, reason.name);
  if (!(reason instanceof Error)) return new Error(isObject(reason) ? "#<Object>" : String(reason));
  const { name, message } = reason;
  const ErrorClass = errorClassNamed(name);
  if (ErrorClass) return new ErrorClass(message);
  return new Error(name === "Error" ? message : `${name}: ${message}`);
}

import { defineValue, interfaceOf } from "../../kernel/kernel.ts";
import { DOMException } from "../dom-exception/dom-exception.ts";
import { cloneError } from "./refusals.ts";
import { describe, revive } from "./web-values.ts";

/** What can be sent can also be cloned, except for streams, and so for bodies. */
export function copyWebValue(value: object): object {
  const type = interfaceOf(value);
  const hasBody = (type === "Request" || type === "Response") && Reflect.get(value, "body") !== null;
  const stream = hasBody ? "ReadableStream" : type;
  if (stream === "ReadableStream" || stream === "WritableStream")
    throw cloneError(`${stream} can only be serialized for RPC.`);
  const copy = revive(describe(value));
  if (DOMException.is(value)) defineValue(copy, "stack", value.stack);
  return copy;
}

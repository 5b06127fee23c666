import { DOMException } from "../dom-exception/dom-exception.ts";

export function cloneError(message: string): DOMException {
  return new DOMException(message, "DataCloneError");
}

/** workerd's refusal of a web interface's instance. */
export function unsupportedInterface(name: string | undefined): DOMException {
  if (name === "AbortSignal") return cloneError("AbortSignal serialization is not enabled.");
  return cloneError(`Could not serialize object of type "${name}". This type does not support serialization.`);
}

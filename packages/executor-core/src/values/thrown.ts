// Of an error that a call throws, only the class and the message cross.
import type { Packed } from "../protocol/messages.ts";
import { errorClasses } from "./clone-format.ts";
import { Error, isArray, parse, String, stringify, TypeError } from "./intrinsics.ts";

const longestMessage = 1024 * 1024;

/** What a thrown value says. It is never empty, since upstream's callers take an empty error for success. */
export function messageOf(thrown: unknown, showObjects = true): string {
  try {
    const message: unknown = (thrown as Error | undefined)?.message;
    let text = message ? String(message) : String(thrown);
    if (showObjects && text === "[object Object]") text = stringify(message || thrown);
    if (text.length > longestMessage) return `${text.slice(0, longestMessage)}…`;
    return text || "An empty string was thrown.";
  } catch {
    return "A value that cannot be printed was thrown.";
  }
}

export function nameOf(thrown: unknown): string {
  try {
    return thrown instanceof Error ? String(thrown.name).slice(0, 200) : "Error";
  } catch {
    return "Error";
  }
}

/** `isDom` marks a `DOMException`, whose name crosses whatever it is. */
export function packThrown(name: string, message: string, isDom = false): Packed {
  return { text: `[${stringify(name)},${stringify(message)},${isDom}]`, bytes: undefined };
}

export function unpackThrown({ text }: Packed, domException: (message: string, name: string) => Error): Error {
  const parts: unknown = parse(text);
  if (!isArray(parts) || typeof parts[0] !== "string" || typeof parts[1] !== "string") {
    throw new TypeError("Unable to deserialize a thrown value.");
  }
  const name = parts[0];
  if (parts[2] === true) return domException(parts[1], name);
  return new (errorClasses[name] ?? Error)(parts[1]);
}

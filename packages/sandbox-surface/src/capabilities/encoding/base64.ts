import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { textArgument } from "../../idl/convert.ts";
import { globalFunction } from "../../idl/method.ts";
import defer * as exceptions from "../dom-exception/dom-exception.ts";
import { textOfUnits } from "./utf8.ts";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

export const btoa = globalFunction("btoa", (input: unknown): string => {
  const text = textArgument(input, 1, "String");
  if (/[^\0-\xff]/.test(text)) {
    const message = "btoa() can only operate on characters in the Latin1 (ISO/IEC 8859-1) range.";
    throw new exceptions.DOMException(message, "InvalidCharacterError");
  }
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return toBase64(bytes);
});

/** The Infra Standard's forgiving decode; `undefined` for text that is not base64. */
export function decodeBase64(input: string): Uint8Array | undefined {
  let text = input.replace(/[\t\n\f\r ]+/g, "");
  if (text.length % 4 === 0 && text.endsWith("=")) text = text.slice(0, text.endsWith("==") ? -2 : -1);
  const tail = text.length % 4;
  if (tail === 1 || /[^A-Za-z0-9+/]/.test(text)) return undefined;
  // The library insists that the last character's unused bits are zero.
  if (tail > 0) text = text.slice(0, -1) + ALPHABET[ALPHABET.indexOf(text.at(-1)!) & (tail === 2 ? 0x30 : 0x3c)];
  return fromBase64(text);
}

export const atob = globalFunction("atob", (input: unknown): string => {
  const bytes = decodeBase64(textArgument(input, 1));
  if (bytes) return textOfUnits(bytes);
  throw new exceptions.DOMException(
    "atob() called with invalid base64-encoded data. (Only whitespace, '+', '/', alphanumeric ASCII, and up to two " +
      "terminal '=' signs when the input data length is divisible by 4 are allowed.)",
    "InvalidCharacterError",
  );
});

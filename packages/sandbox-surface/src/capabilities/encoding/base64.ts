import { textArgument } from "../../idl/convert.ts";
import { globalFunction } from "../../idl/method.ts";
import defer * as exceptions from "../dom-exception/dom-exception.ts";
import { decodeBase64Into, encodeBase64, roomFor } from "./base64-codec.ts";
import { encodeInBulk } from "./bulk.ts";
import { textOfUnits } from "./utf8.ts";

export const btoa = globalFunction("btoa", (input: unknown): string => {
  const text = textArgument(input, 1, "String");
  if (/[^\0-\xff]/.test(text)) {
    const message = "btoa() can only operate on characters in the Latin1 (ISO/IEC 8859-1) range.";
    throw new exceptions.DOMException(message, "InvalidCharacterError");
  }
  const whole = encodeInBulk(text, "latin1");
  const bytes = whole ?? new Uint8Array(text.length);
  if (!whole) for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return encodeBase64(bytes, "base64", true);
});

/** The Infra Standard's forgiving decode; `undefined` for text that is not base64. */
export function decodeBase64(input: string): Uint8Array | undefined {
  const bytes = roomFor(input);
  const { written, fault } = decodeBase64Into(input, bytes, "base64", "loose");
  return fault ? undefined : bytes.subarray(0, written);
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

import { decodeInBulk, encodeInBulk } from "./bulk.ts";
import { textOfUnits } from "./utf8.ts";

export type LastChunk = "loose" | "strict" | "stop-before-partial";

export interface Decoded {
  readonly read: number;
  readonly written: number;
  readonly fault?: "character" | "remainder" | "padding bits";
}

const INVALID = 255;
const BLANK = 254;

const COMMON = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const DIGITS = { base64: `${COMMON}+/`, base64url: `${COMMON}-_` };

export function encodeBase64(bytes: Uint8Array, alphabet: keyof typeof DIGITS, padded: boolean): string {
  const used = Math.ceil((bytes.length * 4) / 3);
  const whole = decodeInBulk(bytes, alphabet)?.slice(0, used);
  if (whole !== undefined) return padded ? whole.padEnd(Math.ceil(used / 4) * 4, "=") : whole;
  const digits = DIGITS[alphabet];
  const codes = new Uint8Array(Math.ceil(bytes.length / 3) * 4);
  for (let read = 0, written = 0; read < bytes.length; read += 3) {
    const group = (bytes[read]! << 16) | ((bytes[read + 1] ?? 0) << 8) | (bytes[read + 2] ?? 0);
    for (let shift = 18; shift >= 0; shift -= 6) codes[written++] = digits.charCodeAt((group >> shift) & 63);
  }
  return textOfUnits(padded ? codes.fill("=".charCodeAt(0), used) : codes.subarray(0, used));
}

function tableOf(digits: string): Uint8Array {
  const table = new Uint8Array(128).fill(INVALID);
  for (let index = 0; index < 64; index++) table[digits.charCodeAt(index)] = index;
  for (const blank of "\t\n\f\r ") table[blank.charCodeAt(0)] = BLANK;
  return table;
}

const TABLES = { base64: tableOf(DIGITS.base64), base64url: tableOf(DIGITS.base64url) };

/** Checks the end of the text, from the first character that is no digit, after `count` digits of a group. */
function faultAtEnd(rest: string, count: number, group: number, lastChunk: LastChunk): Decoded["fault"] | "stop" {
  const padding = rest.replace(/[\t\n\f\r ]/g, "");
  if (!/^={0,2}$/.test(padding) || (count === 0 && padding !== "") || count + padding.length > 4) return "character";
  const complete = count + padding.length === 4;
  if (count === 0) return undefined;
  if (!complete && lastChunk === "stop-before-partial" && (count > 1 || padding === "")) return "stop";
  if (count === 1 || (!complete && lastChunk === "strict")) return "remainder";
  if (!complete && padding !== "") return "character";
  return lastChunk === "strict" && (group & (count === 2 ? 0xf : 0x3)) !== 0 ? "padding bits" : undefined;
}

/** The language's base64 decoding: as many whole groups as fit in `target`, with what was written before a fault. */
export function decodeBase64Into(
  text: string,
  target: Uint8Array,
  alphabet: keyof typeof TABLES,
  lastChunk: LastChunk,
): Decoded {
  // Only with room for it all, and no last group whose treatment depends on `lastChunk`.
  const regular = target.length > text.length * 0.75 && (lastChunk === "loose" || text.length % 4 === 0);
  const whole = regular ? encodeInBulk(text, alphabet) : undefined;
  if (whole) {
    target.set(whole);
    return { read: text.length, written: whole.length };
  }
  const table = TABLES[alphabet];
  let [read, written, group, count, index] = [0, 0, 0, 0, 0];
  if (target.length === 0) return { read, written };
  for (; index < text.length; index++) {
    const digit = table[text.charCodeAt(index)] ?? INVALID;
    if (digit === BLANK) continue;
    if (digit === INVALID) break;
    if (count > target.length - written) return { read, written };
    group = (group << 6) | digit;
    if (++count < 4) continue;
    target[written++] = group >> 16;
    target[written++] = group >> 8;
    target[written++] = group;
    group = count = 0;
    read = index + 1;
    if (written === target.length) return { read, written };
  }
  const fault = faultAtEnd(text.slice(index), count, group, lastChunk);
  if (fault) return fault === "stop" ? { read, written } : { read, written, fault };
  if (count > 0) target[written++] = group >> (count === 2 ? 4 : 10);
  if (count === 3) target[written++] = group >> 2;
  return { read: text.length, written };
}

/** Room for all of a text's bytes and one more, so that decoding never stops short of its end. */
export function roomFor(text: string): Uint8Array<ArrayBuffer> {
  return new Uint8Array(Math.ceil(text.length * 0.75) + 1);
}

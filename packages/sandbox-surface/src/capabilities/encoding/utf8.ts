import { apply } from "../../kernel/kernel.ts";
import { decodeInBulk, encodeInBulk } from "./bulk.ts";

const { fromCharCode } = String;
const REPLACEMENT = 0xfffd;
/** Code units per call of `fromCharCode`, well within any engine's limit on arguments. */
const BATCH = 8192;

export function textOfUnits(units: Uint8Array | Uint16Array): string {
  const whole = units.BYTES_PER_ELEMENT === 1 ? decodeInBulk(units as Uint8Array, "latin1") : undefined;
  if (whole !== undefined) return whole;
  let text = "";
  for (let start = 0; start < units.length; start += BATCH) {
    text += apply(fromCharCode, undefined, units.subarray(start, start + BATCH));
  }
  return text;
}

function encodedLength(text: string): number {
  if (!/[^\0-\x7f]/.test(text)) return text.length;
  let length = 0;
  for (let index = 0; index < text.length; index++) {
    const point = text.codePointAt(index)!;
    length += point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
    if (point > 0xffff) index++;
  }
  return length;
}

/** Writes as many whole characters as fit. A lone surrogate is written as its own three bytes. */
export function writeUtf8(text: string, target: Uint8Array): { read: number; written: number } {
  const room = target.length;
  let read = 0;
  let written = 0;
  for (; read < text.length && written < room; read++) {
    const unit = text.charCodeAt(read);
    if (unit < 0x80) {
      target[written++] = unit;
      continue;
    }
    const point = text.codePointAt(read)!;
    const following = point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
    if (written + following >= room) break;
    target[written++] = (0xff80 >> following) | (point >> (6 * following));
    for (let shift = 6 * (following - 1); shift >= 0; shift -= 6) target[written++] = 0x80 | ((point >> shift) & 0x3f);
    if (following === 3) read++;
  }
  return { read, written };
}

/** The bytes of workerd's native strings, which keep lone surrogates. */
export function encodeWtf8(text: string): Uint8Array<ArrayBuffer> {
  const whole = encodeInBulk(text, "utf8");
  if (whole) return whole;
  const bytes = new Uint8Array(encodedLength(text));
  writeUtf8(text, bytes);
  return bytes;
}

export function encodeUtf8(text: string): Uint8Array<ArrayBuffer> {
  return encodeWtf8(text.toWellFormed());
}

/** How many continuation bytes a lead byte asks for; 0 for a byte that cannot lead. */
function followingCount(lead: number): number {
  return lead < 0xc2 || lead > 0xf4 ? 0 : lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
}

/** How many of the bytes after the lead at `start` validly continue it. */
function validContinuations(bytes: Uint8Array, start: number, wanted: number): number {
  const lead = bytes[start]!;
  // The narrower ranges rule out overlong forms, surrogates and points past U+10FFFF.
  let lowest = lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80;
  let highest = lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf;
  let count = 0;
  for (; count < wanted && start + count + 1 < bytes.length; count++, lowest = 0x80, highest = 0xbf) {
    const byte = bytes[start + count + 1]!;
    if (byte < lowest || byte > highest) break;
  }
  return count;
}

/** The length of a character at the end of `bytes` that more bytes could complete. */
export function unfinishedLength(bytes: Uint8Array): number {
  for (let length = 1; length <= 3 && length <= bytes.length; length++) {
    const start = bytes.length - length;
    const wanted = followingCount(bytes[start]!);
    if (wanted >= length && validContinuations(bytes, start, wanted) === length - 1) return length;
  }
  return 0;
}

/** Keeps a byte order mark. Invalid bytes become U+FFFD, unless `onInvalid` throws. */
export function decodeUtf8(bytes: Uint8Array, onInvalid?: () => void): string {
  const whole = decodeInBulk(bytes, "utf8");
  if (whole !== undefined) return whole;
  const { length } = bytes;
  // A plain array, because spreading one into arguments is about twice as fast as spreading a typed one.
  const units: number[] = [];
  let text = "";
  for (let index = 0; index < length;) {
    let count = 0;
    while (index < length && count < BATCH) {
      const lead = bytes[index++]!;
      if (lead < 0x80) {
        units[count++] = lead;
        continue;
      }
      const wanted = followingCount(lead);
      const found = validContinuations(bytes, index - 1, wanted);
      let point = lead & (0x3f >> wanted);
      for (let step = 0; step < found; step++) point = (point << 6) | (bytes[index++]! & 0x3f);
      if (wanted === 0 || found < wanted) {
        onInvalid?.();
        point = REPLACEMENT;
      }
      if (point > 0xffff) units[count++] = 0xd7c0 + (point >> 10);
      units[count++] = point > 0xffff ? 0xdc00 | (point & 0x3ff) : point;
    }
    units.length = count;
    text += apply(fromCharCode, undefined, units);
  }
  return text;
}

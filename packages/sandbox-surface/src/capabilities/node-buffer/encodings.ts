import defer * as errors from "../node-errors/errors.ts";
import { decodeUtf8, encodeUtf8, textOfUnits } from "../encoding/utf8.ts";

export type EncodingName = "utf8" | "utf16le" | "latin1" | "ascii" | "base64" | "base64url" | "hex";

export interface Encoding {
  readonly name: EncodingName;
  toBytes(text: string): Uint8Array;
  toText(bytes: Uint8Array): string;
}

function unitsOf<Units extends Uint8Array | Uint16Array>(text: string, units: Units): Units {
  for (let index = 0; index < text.length; index++) units[index] = text.charCodeAt(index);
  return units;
}

const lowBytes = (text: string): Uint8Array => unitsOf(text, new Uint8Array(text.length));

/** The value of each character in the alphabets, and -1 for any other. */
function valuesOf(...alphabets: string[]): Int8Array {
  const values = new Int8Array(256).fill(-1);
  for (const alphabet of alphabets) lowBytes(alphabet).forEach((code, value) => (values[code] = value));
  return values;
}

const BASE62 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const base64Values = valuesOf(`${BASE62}+/`, `${BASE62}-_`);
const hexValues = valuesOf("0123456789abcdef", "0123456789ABCDEF");
const hexDigits = lowBytes("0123456789abcdef");
const PADDING = 61;

/** As lenient as Node: either alphabet, stray characters skipped, and the first `=` ends the data. */
function fromBase64(text: string): Uint8Array {
  const bytes = new Uint8Array(((text.length - (text.endsWith("==") ? 2 : text.endsWith("=") ? 1 : 0)) * 3) >>> 2);
  let length = 0;
  let held = 0;
  let heldBits = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index) & 0xff;
    const value = base64Values[code]!;
    if (value < 0) {
      if (code === PADDING) break;
      continue;
    }
    held = (held << 6) | value;
    heldBits += 6;
    if (heldBits >= 8) bytes[length++] = held >> (heldBits -= 8);
  }
  return length === bytes.length ? bytes : bytes.slice(0, length);
}

function base64(name: EncodingName, alphabet: string, padded: boolean): Encoding {
  const digits = lowBytes(alphabet);
  function toText(bytes: Uint8Array): string {
    const units = new Uint8Array(Math.ceil(bytes.length / 3) * 4);
    for (let from = 0, to = 0; from < bytes.length; from += 3) {
      const group = (bytes[from]! << 16) | ((bytes[from + 1] ?? 0) << 8) | (bytes[from + 2] ?? 0);
      units[to++] = digits[group >> 18]!;
      units[to++] = digits[(group >> 12) & 63]!;
      units[to++] = digits[(group >> 6) & 63]!;
      units[to++] = digits[group & 63]!;
    }
    const used = Math.ceil((bytes.length * 4) / 3);
    return textOfUnits(padded ? units.fill(PADDING, used) : units.subarray(0, used));
  }
  return { name, toBytes: fromBase64, toText };
}

const hex: Encoding = {
  name: "hex",
  toBytes(text) {
    const bytes = new Uint8Array(text.length >>> 1);
    for (let index = 0; index < bytes.length; index++) {
      const high = hexValues[text.charCodeAt(2 * index) & 0xff]!;
      const low = hexValues[text.charCodeAt(2 * index + 1) & 0xff]!;
      if (high < 0 || low < 0) return bytes.slice(0, index);
      bytes[index] = (high << 4) | low;
    }
    return bytes;
  },
  toText(bytes) {
    const units = new Uint8Array(2 * bytes.length);
    for (let index = 0; index < bytes.length; index++) {
      units[2 * index] = hexDigits[bytes[index]! >> 4]!;
      units[2 * index + 1] = hexDigits[bytes[index]! & 15]!;
    }
    return textOfUnits(units);
  },
};

export const utf8: Encoding = { name: "utf8", toBytes: encodeUtf8, toText: (bytes) => decodeUtf8(bytes) };
const latin1: Encoding = { name: "latin1", toBytes: lowBytes, toText: textOfUnits };
const utf16le: Encoding = {
  name: "utf16le",
  toBytes: (text) => new Uint8Array(unitsOf(text, new Uint16Array(text.length)).buffer),
  toText: (bytes) => textOfUnits(new Uint16Array(new Uint8Array(bytes).buffer, 0, bytes.length >>> 1)),
};

const encodings = new Map<string, Encoding>([
  ["", utf8],
  ["utf8", utf8],
  ["utf-8", utf8],
  ["hex", hex],
  ["base64", base64("base64", `${BASE62}+/`, true)],
  ["base64url", base64("base64url", `${BASE62}-_`, false)],
  ["latin1", latin1],
  ["binary", latin1],
  ["ascii", { name: "ascii", toBytes: lowBytes, toText: (bytes) => textOfUnits(bytes.map((byte) => byte & 0x7f)) }],
  ...["utf16le", "utf-16le", "ucs2", "ucs-2"].map((name) => [name, utf16le] as const),
]);

export function findEncoding(name: unknown): Encoding | undefined {
  return name == null ? utf8 : (encodings.get(name as string) ?? encodings.get(`${name as string}`.toLowerCase()));
}

export function encodingNamed(name: unknown): Encoding {
  const encoding = findEncoding(name);
  if (encoding) return encoding;
  throw errors.codedError("ERR_UNKNOWN_ENCODING", `Unknown encoding: ${name as string}`, TypeError);
}

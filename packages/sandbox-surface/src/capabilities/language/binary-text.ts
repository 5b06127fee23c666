import { isUint8Array } from "../../idl/bytes.ts";
import { dictionaryArgument, type Dictionary } from "../../idl/convert.ts";
import { isObject } from "../../kernel/kernel.ts";
import { decodeBase64Into, encodeBase64, roomFor } from "../encoding/base64-codec.ts";
import { textOfUnits } from "../encoding/utf8.ts";
import { incompatibleReceiver, membersOf, show } from "./members.ts";

interface Progress {
  readonly read: number;
  readonly written: number;
}

const FAULTS = {
  character: "Found a character that cannot be part of a valid base64 string.",
  remainder: "The base64 input terminates with a single character, excluding padding (=).",
  "padding bits": "The base64 input terminates with non-zero padding bits.",
};

function receiver(value: unknown, method: string): Uint8Array {
  const path = `Uint8Array.prototype.${method}`;
  if (!isUint8Array(value)) {
    throw method.startsWith("set") && !ArrayBuffer.isView(value)
      ? new TypeError("this is not a typed array.")
      : incompatibleReceiver(path, value);
  }
  if ((value.buffer as ArrayBuffer).detached)
    throw new TypeError(`Cannot perform ${path} on a detached or out-of-bounds ArrayBuffer`);
  return value;
}

function requireText(text: unknown): string {
  if (typeof text !== "string") throw new TypeError("input argument must be a string");
  return text;
}

function readOptions(options: unknown): Dictionary {
  if (options !== undefined && !isObject(options)) throw new TypeError("invalid_argument");
  return dictionaryArgument(options, 1, "object");
}

/** One of `choices`, the first by default. */
function option<const T extends string>(value: unknown, choices: readonly [T, ...T[]]): T {
  if (value === undefined) return choices[0];
  if (!choices.includes(value as T)) throw new TypeError(`invalid option ${show(value)}`);
  return value as T;
}

function readBase64(text: string, target: Uint8Array, options: unknown): Progress {
  const fields = readOptions(options);
  const alphabet = option(fields.alphabet, ["base64", "base64url"]);
  const lastChunk = option(fields.lastChunkHandling, ["loose", "strict", "stop-before-partial"]);
  const { read, written, fault } = decodeBase64Into(text, target, alphabet, lastChunk);
  if (fault) throw new SyntaxError(FAULTS[fault]);
  return { read, written };
}

/** Only for a hexadecimal digit. */
const nibble = (code: number): number => (code & 0xf) + (code >> 6) * 9;

function readHex(text: string, target: Uint8Array): Progress {
  const wanted = Math.min(target.length, text.length / 2);
  const written = text.length % 2 === 0 ? Math.min(wanted, text.search(/[^\da-f]|$/i) >> 1) : 0;
  for (let index = 0; index < written; index++) {
    target[index] = (nibble(text.charCodeAt(2 * index)) << 4) | nibble(text.charCodeAt(2 * index + 1));
  }
  if (written < wanted || text.length % 2 !== 0)
    throw new SyntaxError("Input string must contain hex characters in even length");
  return { read: 2 * written, written };
}

function writeHex(bytes: Uint8Array): string {
  const codes = new Uint8Array(bytes.length * 2);
  for (let index = 0; index < codes.length; index++) {
    codes[index] = "0123456789abcdef".charCodeAt((bytes[index >> 1]! >> (index & 1 ? 0 : 4)) & 0xf);
  }
  return textOfUnits(codes);
}

const statics = membersOf("Uint8Array", {
  fromBase64(input: unknown, ...[options]: unknown[]) {
    const text = requireText(input);
    const bytes = roomFor(text);
    return bytes.slice(0, readBase64(text, bytes, options).written);
  },
  fromHex(input: unknown) {
    const text = requireText(input);
    const bytes = new Uint8Array(text.length >> 1);
    readHex(text, bytes);
    return bytes;
  },
});

const methods = membersOf("Uint8Array.prototype", {
  toBase64(...[options]: unknown[]) {
    const bytes = receiver(this, "toBase64");
    const fields = readOptions(options);
    return encodeBase64(bytes, option(fields.alphabet, ["base64", "base64url"]), !fields.omitPadding);
  },
  setFromBase64(input: unknown, ...[options]: unknown[]) {
    const bytes = receiver(this, "setFromBase64");
    return readBase64(requireText(input), bytes, options);
  },
  toHex() {
    return writeHex(receiver(this, "toHex"));
  },
  setFromHex(input: unknown) {
    const bytes = receiver(this, "setFromHex");
    return readHex(requireText(input), bytes);
  },
});

export const members = { ...statics, ...methods };

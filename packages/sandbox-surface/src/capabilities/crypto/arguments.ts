// Web Crypto's arguments, converted to the port's data with workerd's errors.
import { isArrayBuffer, viewBytes } from "../../idl/bytes.ts";
import { wasPassed, wrongArgument, wrongField } from "../../idl/call-site.ts";
import { type Dictionary, toNumber } from "../../idl/convert.ts";
import { bytesForHost } from "../../idl/port-bytes.ts";
import { isObject } from "../../kernel/kernel.ts";
import type { Algorithm, Jwk, KeyDescription, KeyGrant, KeyId } from "../../port/crypto.ts";
import defer * as exceptions from "../dom-exception/dom-exception.ts";
import { heldKeys } from "./registry.ts";

function bufferSource(value: unknown): Uint8Array | undefined {
  return ArrayBuffer.isView(value) || isArrayBuffer(value) ? viewBytes(value) : undefined;
}

export function bytesArgument(value: unknown, position: number): Uint8Array {
  const bytes = bufferSource(value);
  if (!bytes) throw wrongArgument(position, "BufferSource");
  return bytesForHost(bytes);
}

export function keyDescription(value: unknown, position: number): KeyDescription {
  const key = heldKeys.get(value as object);
  if (!key) throw wrongArgument(position, "CryptoKey");
  return key;
}

export const keyArgument = (value: unknown, position: number): KeyId => keyDescription(value, position).id;

const text = (value: unknown): string => `${value as string}`;

export function toInt32(
  value: unknown,
  complaint = "Value out of range. Must be between -2147483648 and 2147483647 (inclusive).",
): number {
  const number = Math.trunc(toNumber(value)) || 0;
  if (number !== (number | 0)) throw new TypeError(complaint);
  return number;
}

/** A member's type, and its conversion, which gives `undefined` for a value of another type. */
type Member = readonly [type: string, convert: (value: unknown) => unknown];

const bytes: Member = ["BufferSource", (value) => bufferSource(value)?.slice()];
const integer: Member = ["int", (value) => toInt32(value)];
const hash: Member = ["string or HashAlgorithm", (value) => text(isObject(value) ? (value as Dictionary).name : value)];
const string: Member = ["string", text];
const tagLength: Member = ["int", (value) => toInt32(value, "AES-GCM tagLength is outside the integer range.")];
const key: Member = ["CryptoKey", (value) => heldKeys.get(value as object)?.id];
const list = (item: (value: unknown) => unknown): Member => [
  "Array",
  (value) => (Array.isArray(value) ? Array.from(value, item) : undefined),
];

const dictionaries = {
  HashAlgorithm: {},
  EncryptAlgorithm: { iv: bytes, additionalData: bytes, tagLength, counter: bytes, length: integer, label: bytes },
  SignAlgorithm: { hash, saltLength: integer },
  GenerateKeyAlgorithm: { hash, modulusLength: integer, publicExponent: bytes, length: integer, namedCurve: string },
  ImportKeyAlgorithm: { hash, length: integer, namedCurve: string },
  DeriveKeyAlgorithm: { salt: bytes, iterations: integer, hash, public: key, info: bytes },
  JsonWebKey: {
    ...Object.fromEntries("use alg crv x y d n e p q dp dq qi k".split(" ").map((name) => [name, string])),
    key_ops: list(text),
    ext: ["boolean", Boolean],
    oth: list(() => ({})),
  },
} satisfies Record<string, Record<string, Member>>;

type DictionaryName = keyof typeof dictionaries;

function members(source: Dictionary, dictionary: DictionaryName): object {
  const converted: Record<string, unknown> = {};
  for (const [name, [type, convert]] of Object.entries<Member>(dictionaries[dictionary])) {
    const value = source[name];
    if (value === undefined) continue;
    converted[name] = convert(value);
    if (converted[name] === undefined) throw wrongField(dictionary, name, type);
  }
  return converted;
}

export function algorithmArgument(value: unknown, position: number, dictionary: DictionaryName): Algorithm {
  if (isObject(value)) return { name: text((value as Dictionary).name), ...members(value as Dictionary, dictionary) };
  if (value != null) return { name: text(value) };
  if (!wasPassed(position)) throw wrongArgument(position, `string or ${dictionary}`);
  throw new TypeError(`Cannot initialize ${dictionary} with required members from an undefined or null value.`);
}

export function toJwk(source: object): Jwk {
  return { kty: text((source as Dictionary).kty), ...members(source as Dictionary, "JsonWebKey") };
}

export function keyDataArgument(value: unknown, position: number): Uint8Array | Jwk {
  if (!isObject(value)) throw wrongArgument(position, "BufferSource or JsonWebKey");
  return bufferSource(value) ?? toJwk(value);
}

/** `extractable`, at `position`, and the usages that follow it. */
export function grantArguments(extractable: unknown, usages: unknown, position: number): KeyGrant {
  if (extractable === undefined && !wasPassed(position)) throw wrongArgument(position, "boolean");
  if (!Array.isArray(usages)) throw wrongArgument(position + 1, "Array");
  return { extractable: Boolean(extractable), usages: Array.from(usages, text) };
}

/** The port's name for one of Web Crypto's digests. */
export function digestName({ name }: Algorithm): string {
  if (/^(sha-(1|256|384|512)|md5)$/i.test(name)) return name.toLowerCase().replace("-", "");
  throw new exceptions.DOMException("Unrecognized or unimplemented digest algorithm requested.", "NotSupportedError");
}

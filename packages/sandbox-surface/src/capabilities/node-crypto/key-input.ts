// The many ways to pass a key to node:crypto, as the port's inputs.
import { viewBytes } from "../../idl/bytes.ts";
import type { EncodedKey, KeyDescription } from "../../port/crypto.ts";
import defer * as webArguments from "../crypto/arguments.ts";
import { invalidType } from "../node-errors/errors.ts";
import { type Options, validateOneOf } from "../node-errors/validate.ts";
import { toBytes } from "./conversions.ts";
import { checkKeyType, describeKey } from "./key-object.ts";

const kinds = ["ArrayBuffer", "Buffer", "TypedArray", "DataView", "string", "object"];

const isTextOrBytes = (value: unknown): boolean => typeof value === "string" || viewBytes(value) !== undefined;

export function secretKeyInput(key: unknown, accepted: string[], encoding?: unknown): KeyDescription | Uint8Array {
  const held = describeKey(key);
  if (held) checkKeyType(held, "secret");
  else if (!isTextOrBytes(key)) throw invalidType("key", accepted, key);
  return held ?? new Uint8Array(toBytes(key, "key", encoding));
}

export function encodedKey(source: unknown, role: "public" | "private"): EncodedKey {
  if (source == null) throw invalidType("key", kinds, source);
  const {
    key,
    encoding,
    format = "pem",
    type,
    passphrase,
  }: Options = isTextOrBytes(source) ? { key: source } : (source as Options);
  // Unlike Node, workerd takes no key object here.
  if (key == null || describeKey(key)) throw invalidType("options.key", kinds, key);
  if (!isTextOrBytes(key)) {
    if (typeof key !== "object") throw invalidType("key", kinds, source);
    return { key: webArguments.toJwk(key), format: "jwk" };
  }
  validateOneOf(format, "format", ["pem", "der"]);
  if (type !== undefined)
    validateOneOf(type, "type", role === "private" ? ["pkcs1", "pkcs8", "sec1"] : ["pkcs1", "spki"]);
  return {
    key: toBytes(key, "key", encoding),
    format,
    type: type ?? (role === "private" ? "pkcs8" : "spki"),
    passphrase: passphrase == null ? undefined : toBytes(passphrase, "passphrase", encoding),
  };
}

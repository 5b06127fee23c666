import { viewBytes } from "../../idl/bytes.ts";
import { define } from "../../kernel/kernel.ts";
import type { KeyPairDescription, KeyPairParameters } from "../../port/crypto.ts";
import { makeKey, makeKeySync } from "../crypto/handles.ts";
import { host, perform } from "../crypto/host.ts";
import { randomBytes } from "../crypto/random.ts";
import { codedError, invalidType, nativeTypeError } from "../node-errors/errors.ts";
import {
  type Callback,
  type Options,
  validateFunction,
  validateInt32,
  validateInteger,
  validateObject,
  validateOneOf,
  validateString,
  validateUint32,
} from "../node-errors/validate.ts";
import { callBack, toBytes } from "./conversions.ts";
import { encodedKey } from "./key-input.ts";
import { describeKey, keyEncoding, type KeyObject, keyObjectOf } from "./key-object.ts";

export function createSecretKey(key: unknown, encoding?: unknown): KeyObject {
  if (typeof key !== "string" && !viewBytes(key))
    throw nativeTypeError("CryptoImpl", "createSecretKey", 1, "BufferSource");
  const material = toBytes(key, "key", encoding);
  return keyObjectOf(makeKeySync(() => host.call("createSecretKey", material)));
}

export function createPrivateKey(source: unknown): KeyObject {
  const input = encodedKey(source, "private");
  return keyObjectOf(makeKeySync(() => host.call("createAsymmetricKey", "private", input)));
}

export function createPublicKey(source: unknown): KeyObject {
  const held = describeKey(source);
  if (held && held.type !== "private") throw invalidType("key", "PrivateKeyObject", source);
  const input = held?.id ?? encodedKey(source, "public");
  return keyObjectOf(makeKeySync(() => host.call("createAsymmetricKey", "public", input)));
}

export function generateKeySync(type: unknown, options: unknown): KeyObject {
  validateOneOf(type, "type", ["hmac", "aes"]);
  validateObject(options, "options");
  const { length } = options;
  if (type === "aes") validateOneOf(length, "options.length", [128, 192, 256]);
  validateInteger(length, "options.length", 8, 65_536);
  return createSecretKey(randomBytes(length >> 3));
}

export function generateKey(type: unknown, options: unknown, callback: Callback): void {
  callBack(callback, () => generateKeySync(type, options));
}

function groupOf(options: Options): string | Uint8Array {
  const group = options.group ?? options.groupName;
  const [chosen, rivals] =
    group == null ? ["prime", ["primeLength"]] : ["group", ["prime", "primeLength", "generator"]];
  const rival = (group ?? options.prime) == null ? undefined : rivals.find((name) => options[name] != null);
  if (rival)
    throw codedError("ERR_INCOMPATIBLE_OPTION_PAIR", `The options "${chosen}" and "${rival}" are mutually exclusive.`);
  if (group != null) {
    validateString(group, "options.group");
    return group;
  }
  if (options.prime != null)
    return toBytes(options.prime, "options.prime", undefined, ["Buffer", "TypedArray", "ArrayBuffer"]);
  if (options.primeLength != null) {
    validateInt32(options.primeLength, "options.primeLength", 0);
    throw new Error("Generating DH keys from a prime length is not yet implemented");
  }
  throw codedError("ERR_MISSING_OPTION", "At least one of the group, prime, or primeLength options");
}

function pairParameters(type: KeyPairParameters["type"], options: Options): KeyPairParameters {
  const { modulusLength, publicExponent = 65_537, namedCurve, generator } = options;
  switch (type) {
    case "rsa":
      validateUint32(modulusLength, "options.modulusLength");
      validateUint32(publicExponent, "options.publicExponent");
      return { type, modulusLength, publicExponent };
    case "ec":
      validateString(namedCurve, "options.namedCurve");
      validateOneOf(options.paramEncoding ?? "named", "options.paramEncoding", ["named", "explicit"]);
      return { type, namedCurve };
    case "dh":
      if (generator == null) return { type, group: groupOf(options), generator: undefined };
      validateInt32(generator, "options.generator", 0);
      return { type, group: groupOf(options), generator };
    default:
      return { type };
  }
}

type Pair = { publicKey: unknown; privateKey: unknown };

/** What to ask the host for, and how to present its answer. */
function planPair(type: unknown, options: unknown = {}): [KeyPairParameters, (made: KeyPairDescription) => Pair] {
  validateOneOf(type, "type", ["rsa", "ec", "ed25519", "x25519", "dh"]);
  validateObject(options, "options");
  const presenter = (role: "public" | "private") => {
    const encoding = options[`${role}KeyEncoding`];
    if (encoding !== undefined) keyEncoding(encoding, `options.${role}KeyEncoding`, role, type);
    return (made: KeyPairDescription): unknown => {
      const key = keyObjectOf(made[`${role}Key`]);
      return encoding === undefined ? key : key.export(encoding);
    };
  };
  const [showPublic, showPrivate] = [presenter("public"), presenter("private")];
  return [pairParameters(type, options), (made) => ({ publicKey: showPublic(made), privateKey: showPrivate(made) })];
}

export function generateKeyPairSync(type: unknown, options: unknown = {}): Pair {
  const [parameters, present] = planPair(type, options);
  return present(makeKeySync(() => host.call("generateKeyPairSync", parameters)));
}

export function generateKeyPair(type: unknown, options: unknown, callback: unknown): void {
  validateFunction(callback, "callback");
  const generate = async (): Promise<Pair> => {
    const [parameters, present] = planPair(type, options);
    return present(await makeKey(() => perform("generateKeyPair", parameters)));
  };
  void generate().then(({ publicKey, privateKey }) => callback(null, publicKey, privateKey), callback);
}

define(generateKeyPair, Symbol.for("nodejs.util.promisify.custom.args"), { value: ["publicKey", "privateKey"] });

import type { KeyDescription, KeyEncoding, KeyType } from "../../port/crypto.ts";
import defer * as webArguments from "../crypto/arguments.ts";
import defer * as cryptoKeys from "../crypto/crypto-key.ts";
import { makeKeySync } from "../crypto/handles.ts";
import { host } from "../crypto/host.ts";
import { heldKeys, keyObjects } from "../crypto/registry.ts";
import { codedError, invalidType, show } from "../node-errors/errors.ts";
import { validateObject, validateString } from "../node-errors/validate.ts";
import { toBuffer, toBytes } from "./conversions.ts";

const inspectCustom = Symbol.for("nodejs.util.inspect.custom");

/** What the host said of a `KeyObject` or a `CryptoKey`, and `undefined` for any other value. */
export function describeKey(value: unknown): KeyDescription | undefined {
  return keyObjects.get(value as object) ?? heldKeys.get(value as object);
}

function described(key: unknown): KeyDescription {
  const description = keyObjects.get(key as object);
  if (description) return description;
  throw invalidType("otherKeyObject", "KeyObject", key);
}

export function checkKeyType({ type }: KeyDescription, expected: KeyType): void {
  if (type === expected) return;
  throw codedError("ERR_CRYPTO_INVALID_KEY_OBJECT_TYPE", `Invalid key object type ${type}, expected ${expected}.`);
}

export function keyEncoding(options: unknown, name: string, keyType: KeyType, algorithm?: string): KeyEncoding {
  validateObject(options, name);
  const { format = "buffer", type, cipher, passphrase, encoding } = options;
  validateString(format, `${name}.format`);
  if (type !== undefined) validateString(type, `${name}.type`);
  if (keyType !== "private") return { format, type };
  const unfit = (rule: string): Error =>
    codedError("ERR_CRYPTO_INCOMPATIBLE_KEY_OPTIONS", `The selected key encoding ${type} ${rule}.`);
  if (type === "pkcs1" && algorithm !== "rsa") throw unfit("can only be used for RSA keys");
  if (type === "sec1" && algorithm !== "ec") throw unfit("can only be used for EC keys");
  if (cipher === undefined) return { format, type };
  validateString(cipher, `${name}.cipher`);
  if (format === "der" && (type === "pkcs1" || type === "sec1")) throw unfit("does not support encryption");
  return {
    format,
    type,
    cipher,
    passphrase: toBytes(passphrase, `${name}.passphrase`, encoding, ["string", "Uint8Array"]),
  };
}

export class KeyObject {
  constructor() {
    throw new Error("Illegal constructor");
  }

  static from(key: unknown): KeyObject {
    const description = heldKeys.get(key as object);
    if (!description) throw invalidType("key", "CryptoKey", key);
    return keyObjectOf(description);
  }

  export(options: unknown = {}): unknown {
    const { id, type } = described(this);
    const encoding = keyEncoding(options, "options", type, host.call("keyDetails", id).asymmetricKeyType);
    const encoded = host.call("encodeKey", id, encoding);
    return ArrayBuffer.isView(encoded) ? toBuffer(encoded) : encoded;
  }

  equals(other: KeyObject): boolean {
    const { id, type } = described(this);
    if (type !== Reflect.get(other, "type")) return false;
    return id === described(other).id || host.call("keysEqual", id, described(other).id);
  }

  toCryptoKey(algorithm: unknown, extractable: unknown, usages: unknown): object {
    if (typeof usages !== "object" || !(Symbol.iterator in Object(usages)))
      throw invalidType("keyUsages", "Iterable", usages);
    const grant = { extractable: Boolean(extractable), usages: Array.from(usages as Iterable<unknown>, String) };
    const parameters = webArguments.algorithmArgument(algorithm ?? String(algorithm), 1, "ImportKeyAlgorithm");
    return new cryptoKeys.CryptoKey(makeKeySync(() => host.call("recastKey", described(this).id, parameters, grant)));
  }

  get [Symbol.toStringTag](): string {
    return "KeyObject";
  }
}

class AsymmetricKeyObject extends KeyObject {
  get asymmetricKeyDetails(): object {
    const { modulusLength, publicExponent, namedCurve } = host.call("keyDetails", described(this).id);
    return namedCurve ? { namedCurve } : publicExponent ? { modulusLength, publicExponent } : {};
  }

  get asymmetricKeyType(): string | undefined {
    return host.call("keyDetails", described(this).id).asymmetricKeyType;
  }

  [inspectCustom](_depth: number, options: object): string {
    return `${this.constructor.name} ${show({ type: this.asymmetricKeyType, details: this.asymmetricKeyDetails }, options)}`;
  }
}

export class PublicKeyObject extends AsymmetricKeyObject {
  get type(): KeyType {
    return "public";
  }
}

export class PrivateKeyObject extends AsymmetricKeyObject {
  get type(): KeyType {
    return "private";
  }
}

export class SecretKeyObject extends KeyObject {
  get symmetricKeySize(): number | undefined {
    return host.call("keyDetails", described(this).id).size;
  }

  get type(): KeyType {
    return "secret";
  }

  [inspectCustom](_depth: number, options: object): string {
    return `SecretKeyObject ${show({ size: this.symmetricKeySize }, options)}`;
  }
}

export function keyObjectOf(description: KeyDescription): KeyObject {
  const Class = { secret: SecretKeyObject, public: PublicKeyObject, private: PrivateKeyObject }[description.type];
  const key: KeyObject = Object.create(Class.prototype);
  keyObjects.set(key, description);
  return key;
}

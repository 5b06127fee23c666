import { textArgument } from "../../idl/convert.ts";
import { defineInterface } from "../../idl/interface.ts";
import { bytesFromHost } from "../../idl/port-bytes.ts";
import { isObject, requireHandler } from "../../kernel/kernel.ts";
import type { Jwk, KeyDescription, KeyId } from "../../port/crypto.ts";
import {
  algorithmArgument,
  bytesArgument,
  digestName,
  grantArguments,
  keyArgument,
  keyDataArgument,
  keyDescription,
  toInt32,
} from "./arguments.ts";
import { CryptoKey } from "./crypto-key.ts";
import { makeKey, makeKeyAtOnce, usingKey } from "./handles.ts";
import { host, perform } from "./host.ts";

const memoryOf = (bytes: Uint8Array): ArrayBuffer => bytesFromHost(bytes).buffer;
const toKey = (made: KeyDescription): CryptoKey => new CryptoKey(made);

function transform(
  operation: "encrypt" | "decrypt" | "sign",
  algorithm: unknown,
  key: unknown,
  data: unknown,
): ArrayBuffer {
  const parameters = algorithmArgument(algorithm, 1, operation === "sign" ? "SignAlgorithm" : "EncryptAlgorithm");
  return memoryOf(host.call(operation, parameters, keyArgument(key, 2), bytesArgument(data, 3)));
}

export class SubtleCrypto {
  readonly #brand = true;

  static is(value: unknown): value is SubtleCrypto {
    return isObject(value) && #brand in value && value.#brand;
  }

  async encrypt(algorithm: unknown, key: unknown, data: unknown): Promise<ArrayBuffer> {
    return transform("encrypt", algorithm, key, data);
  }

  async decrypt(algorithm: unknown, key: unknown, data: unknown): Promise<ArrayBuffer> {
    return transform("decrypt", algorithm, key, data);
  }

  async sign(algorithm: unknown, key: unknown, data: unknown): Promise<ArrayBuffer> {
    return transform("sign", algorithm, key, data);
  }

  async verify(algorithm: unknown, key: unknown, signature: unknown, data: unknown): Promise<boolean> {
    const parameters = algorithmArgument(algorithm, 1, "SignAlgorithm");
    return host.call("verify", parameters, keyArgument(key, 2), bytesArgument(signature, 3), bytesArgument(data, 4));
  }

  async digest(algorithm: unknown, data: unknown): Promise<ArrayBuffer> {
    const hash = algorithmArgument(algorithm, 1, "HashAlgorithm");
    const bytes = bytesArgument(data, 2);
    return memoryOf(host.call("hash", digestName(hash), bytes, undefined));
  }

  async generateKey(algorithm: unknown, extractable: unknown, usages: unknown): Promise<object> {
    const parameters = algorithmArgument(algorithm, 1, "GenerateKeyAlgorithm");
    const grant = grantArguments(extractable, usages, 2);
    // workerd takes a secret key from the random values that a module's top level may not have.
    if (/^(AES-|HMAC$)/i.test(parameters.name)) requireHandler();
    const made = await makeKey(() => perform("generateKey", parameters, grant));
    if ("id" in made) return new CryptoKey(made);
    return { publicKey: new CryptoKey(made.publicKey), privateKey: new CryptoKey(made.privateKey) };
  }

  async deriveKey(
    algorithm: unknown,
    key: unknown,
    derived: unknown,
    extractable: unknown,
    usages: unknown,
  ): Promise<CryptoKey> {
    const parameters = algorithmArgument(algorithm, 1, "DeriveKeyAlgorithm");
    // Both keys must stay reachable while this waits for room.
    const inputs = { base: keyDescription(key, 2), holderOfPeer: algorithm };
    const target = algorithmArgument(derived, 3, "ImportKeyAlgorithm");
    const grant = grantArguments(extractable, usages, 4);
    const derive = (id: KeyId): Promise<KeyDescription> =>
      usingKey(id, perform("deriveKey", parameters, id, target, grant));
    return toKey(await makeKey(() => derive(inputs.base.id)));
  }

  async deriveBits(algorithm: unknown, key: unknown, length: unknown): Promise<ArrayBuffer> {
    const parameters = algorithmArgument(algorithm, 1, "DeriveKeyAlgorithm");
    const id = keyArgument(key, 2);
    const bits = length == null ? undefined : toInt32(length);
    if (bits !== undefined && bits < 0) {
      throw new TypeError(
        "The value cannot be converted because it is negative and this API expects a positive number.",
      );
    }
    return memoryOf(await usingKey(id, perform("deriveBits", parameters, id, bits)));
  }

  async importKey(
    format: unknown,
    data: unknown,
    algorithm: unknown,
    extractable: unknown,
    usages: unknown,
  ): Promise<CryptoKey> {
    const [name, source] = [textArgument(format, 1), keyDataArgument(data, 2)];
    const parameters = algorithmArgument(algorithm, 3, "ImportKeyAlgorithm");
    const grant = grantArguments(extractable, usages, 4);
    const material = ArrayBuffer.isView(source) ? source.slice() : source;
    return makeKeyAtOnce(() => host.call("importKey", name, material, parameters, grant), toKey);
  }

  async exportKey(format: unknown, key: unknown): Promise<ArrayBuffer | Jwk> {
    const exported = host.call("exportKey", textArgument(format, 1), keyArgument(key, 2));
    return ArrayBuffer.isView(exported) ? memoryOf(exported) : exported;
  }

  async wrapKey(format: unknown, key: unknown, wrapper: unknown, wrapping: unknown): Promise<ArrayBuffer> {
    const [name, id, wrapperId] = [textArgument(format, 1), keyArgument(key, 2), keyArgument(wrapper, 3)];
    return memoryOf(host.call("wrapKey", name, id, wrapperId, algorithmArgument(wrapping, 4, "EncryptAlgorithm")));
  }

  async unwrapKey(
    format: unknown,
    data: unknown,
    wrapper: unknown,
    wrapping: unknown,
    algorithm: unknown,
    extractable: unknown,
    usages: unknown,
  ): Promise<CryptoKey> {
    const [name, wrapped, base] = [textArgument(format, 1), bytesArgument(data, 2), keyDescription(wrapper, 3)];
    const unwrapping = algorithmArgument(wrapping, 4, "EncryptAlgorithm");
    const parameters = algorithmArgument(algorithm, 5, "ImportKeyAlgorithm");
    const grant = grantArguments(extractable, usages, 6);
    const bytes = wrapped.slice();
    return makeKeyAtOnce(() => host.call("unwrapKey", name, bytes, base.id, unwrapping, parameters, grant), toKey);
  }

  timingSafeEqual(first: unknown, second: unknown): boolean {
    const [a, b] = [bytesArgument(first, 1), bytesArgument(second, 2)];
    if (a.length !== b.length) throw new TypeError("Input buffers must have the same byte length.");
    let difference = 0;
    for (let index = 0; index < a.length; index++) difference |= a[index]! ^ b[index]!;
    return difference === 0;
  }
}

defineInterface(SubtleCrypto, { name: "SubtleCrypto", constructible: false });

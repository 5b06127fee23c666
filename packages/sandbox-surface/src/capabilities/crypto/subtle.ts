import { textArgument } from "../../idl/convert.ts";
import { defineInterface } from "../../idl/interface.ts";
import { bytesFromHost } from "../../idl/port-bytes.ts";
import { isObject } from "../../kernel/kernel.ts";
import type { Jwk } from "../../port/crypto.ts";
import {
  algorithmArgument,
  bytesArgument,
  digestName,
  grantArguments,
  keyArgument,
  keyDataArgument,
  toInt32,
} from "./arguments.ts";
import { CryptoKey } from "./crypto-key.ts";
import { host } from "./host.ts";

const memoryOf = (bytes: Uint8Array): ArrayBuffer => bytesFromHost(bytes).buffer;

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
    const made = await host.start("generateKey", parameters, grantArguments(extractable, usages, 2));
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
    const made = host.start(
      "deriveKey",
      algorithmArgument(algorithm, 1, "DeriveKeyAlgorithm"),
      keyArgument(key, 2),
      algorithmArgument(derived, 3, "ImportKeyAlgorithm"),
      grantArguments(extractable, usages, 4),
    );
    return new CryptoKey(await made);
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
    return memoryOf(await host.start("deriveBits", parameters, id, bits));
  }

  async importKey(
    format: unknown,
    data: unknown,
    algorithm: unknown,
    extractable: unknown,
    usages: unknown,
  ): Promise<CryptoKey> {
    const made = host.call(
      "importKey",
      textArgument(format, 1),
      keyDataArgument(data, 2),
      algorithmArgument(algorithm, 3, "ImportKeyAlgorithm"),
      grantArguments(extractable, usages, 4),
    );
    return new CryptoKey(made);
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
    const made = host.call(
      "unwrapKey",
      textArgument(format, 1),
      bytesArgument(data, 2),
      keyArgument(wrapper, 3),
      algorithmArgument(wrapping, 4, "EncryptAlgorithm"),
      algorithmArgument(algorithm, 5, "ImportKeyAlgorithm"),
      grantArguments(extractable, usages, 6),
    );
    return new CryptoKey(made);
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

import { defineInterface } from "../../idl/interface.ts";
import { define } from "../../kernel/kernel.ts";
import type { KeyDescription } from "../../port/crypto.ts";
import { heldKeys } from "./registry.ts";

export class CryptoKey {
  static is(value: unknown): value is CryptoKey {
    return heldKeys.has(value as object);
  }

  constructor(description: KeyDescription) {
    heldKeys.set(this, description);
    const { hash, publicExponent } = description.algorithm;
    const algorithm = {
      ...description.algorithm,
      ...(hash && { hash: { ...hash } }),
      ...(publicExponent && { publicExponent: new Uint8Array(publicExponent) }),
    };
    const { usages, extractable, type } = description;
    // In workerd these belong to each key, not to the prototype.
    for (const [name, value] of Object.entries({ usages: [...usages], algorithm, extractable, type })) {
      define(this, name, { value, enumerable: true, configurable: true });
    }
  }
}

defineInterface(CryptoKey, { name: "CryptoKey", constructible: false });

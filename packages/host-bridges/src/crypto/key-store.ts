import {
  createPrivateKey,
  createPublicKey,
  createSecretKey,
  type KeyObject,
  type PrivateKeyInput,
  type PublicKeyInput,
} from "node:crypto";
import type {
  AsymmetricKeyInput,
  EncodedKey,
  KeyAlgorithm,
  KeyDescription,
  KeyGrant,
  KeyId,
  KeyPairDescription,
  SecretKeyInput,
} from "@isomode/sandbox-surface";
import { guestBytes } from "../bytes.ts";
import { HandleTable } from "../handle-table.ts";
import { despiteStaleErrors, orFail } from "./refusal.ts";
import { KeySealer } from "./sealed-keys.ts";

export interface Key extends KeyGrant {
  readonly material: KeyObject;
  readonly algorithm: KeyAlgorithm;
}

const bytesPerKey = 1024;

/** Whether a key is named, not given by value. */
export const isKeyId = (input: unknown): input is KeyId => typeof input === "number" || typeof input === "string";

/** A key of `node:crypto`, which belongs to no Web Crypto algorithm. */
export const unbound = (material: KeyObject): Key => ({
  material,
  algorithm: { name: "" },
  extractable: true,
  usages: [],
});

/** One run's keys. */
export class KeyStore {
  readonly #keys: HandleTable<Key>;
  #sealer: KeySealer | undefined;
  /** While on, a new key is sealed and handed over, not held. */
  isSealing = false;

  constructor(limit: number) {
    this.#keys = new HandleTable("keys", limit);
  }

  add(key: Key): KeyDescription {
    const { material, algorithm, extractable, usages } = key;
    const id = this.isSealing
      ? (this.#sealer ??= new KeySealer()).seal(key)
      : this.#keys.add(key, Math.ceil((material.symmetricKeySize || 1) / bytesPerKey));
    return { id, type: material.type, extractable, algorithm, usages };
  }

  /** Adds both or neither. */
  addPair(publicHalf: Key, privateHalf: Key): KeyPairDescription {
    const publicKey = this.add(publicHalf);
    try {
      return { publicKey, privateKey: this.add(privateHalf) };
    } catch (error) {
      this.release(publicKey.id as number);
      throw error;
    }
  }

  get(id: KeyId): Key {
    return typeof id === "string" && this.#sealer ? this.#sealer.open(id) : this.#keys.get(id as number);
  }

  release(id: number): void {
    this.#keys.remove(id);
  }

  secret(input: SecretKeyInput): KeyObject {
    return isKeyId(input) ? this.get(input).material : createSecretKey(guestBytes(input));
  }

  asymmetric(type: "public" | "private", input: AsymmetricKeyInput): KeyObject {
    return isKeyId(input) ? this.get(input).material : decodeKey(type, input);
  }

  clear(): void {
    this.#keys.clear();
    this.#sealer = undefined;
  }
}

function decodeKey(type: "public" | "private", { key, format, type: encoding, passphrase }: EncodedKey): KeyObject {
  if ("kty" in key && !["RSA", "EC", "OKP"].includes(key.kty)) {
    throw new Error(`JWK ${type} key import is not implemented for this key type`);
  }
  const create = type === "public" ? createPublicKey : createPrivateKey;
  // Node checks each member. An empty passphrase, unlike none, never makes OpenSSL look for a terminal.
  const source = { key, format, type: encoding, passphrase: passphrase ?? "" } as PrivateKeyInput & PublicKeyInput;
  return orFail(`Failed to parse ${type} key`, () => despiteStaleErrors(() => create(source)));
}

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
  SecretKeyInput,
} from "@isomode/sandbox-surface";
import { guestBytes } from "../bytes.ts";
import { HandleTable } from "../handle-table.ts";
import { despiteStaleErrors, orFail } from "./refusal.ts";

export interface Key extends KeyGrant {
  readonly material: KeyObject;
  readonly algorithm: KeyAlgorithm;
}

const bytesPerKey = 1024;

/** One run's keys. */
export class KeyStore {
  readonly #keys: HandleTable<Key>;

  constructor(limit: number) {
    this.#keys = new HandleTable("keys", limit);
  }

  add(key: Key): KeyDescription {
    const { material, algorithm, extractable, usages } = key;
    const id = this.#keys.add(key, Math.ceil((material.symmetricKeySize || 1) / bytesPerKey));
    return { id, type: material.type, extractable, algorithm, usages };
  }

  /** Adds a key of `node:crypto`, which belongs to no Web Crypto algorithm. */
  addUnbound(material: KeyObject): KeyDescription {
    return this.add({ material, algorithm: { name: "" }, extractable: true, usages: [] });
  }

  get(id: KeyId): Key {
    return this.#keys.get(id);
  }

  secret(input: SecretKeyInput): KeyObject {
    return typeof input === "number" ? this.get(input).material : createSecretKey(guestBytes(input));
  }

  asymmetric(type: "public" | "private", input: AsymmetricKeyInput): KeyObject {
    return typeof input === "number" ? this.get(input).material : decodeKey(type, input);
  }

  clear(): void {
    this.#keys.clear();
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

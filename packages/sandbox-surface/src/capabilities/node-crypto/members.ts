import { publicFace } from "../../kernel/kernel.ts";
import * as keys from "../crypto/crypto-key.ts";
import { crypto } from "../crypto/crypto.ts";
import type { SubtleCrypto } from "../crypto/subtle.ts";
import * as cryptoConstants from "../node-constants/crypto.ts";
import { notImplemented } from "../node-errors/errors.ts";

export * from "./certificates.ts";
export { getCipherInfo, getCiphers } from "./cipher-table.ts";
export * from "./ciphers.ts";
export * from "./derivations.ts";
export * from "./diffie-hellman.ts";
export * from "./ecdh.ts";
export * from "./hashes.ts";
export { KeyObject, PrivateKeyObject, PublicKeyObject, SecretKeyObject } from "./key-object.ts";
export * from "./keys.ts";
export * from "./random.ts";
export * from "./signatures.ts";

export const webcrypto = crypto;
export const subtle = crypto.subtle as SubtleCrypto;
export const CryptoKey = publicFace(keys.CryptoKey);
export const getRandomValues = crypto.getRandomValues.bind(crypto);
export const timingSafeEqual = (a: unknown, b: unknown): boolean => subtle.timingSafeEqual(a, b);

/** As in workerd, none is enumerable. */
export const constants: object = Object.create(
  null,
  Object.fromEntries(
    Object.entries({ ...cryptoConstants, OPENSSL_VERSION_NUMBER: 0 }).map(([name, value]) => [name, { value }]),
  ),
);

// What workerd reports of its BoringSSL, and what it leaves unimplemented.
export const fips = true;
export const getFips = (): boolean => fips;
export const secureHeapUsed = (): object => ({ total: 0, used: 0, utilization: 0, min: 0 });
export const setFips = notImplemented("setFips");
export const setEngine = notImplemented("setEngine");
export const createCipher = notImplemented("createCipher");
export const createDecipher = notImplemented("createDecipher");
export const Cipher = notImplemented("Cipher");
export const Decipher = notImplemented("Decipher");

import {
  createPrivateKey,
  createPublicKey,
  type KeyObject,
  type PrivateKeyInput,
  type PublicKeyInput,
} from "node:crypto";
import type { EncodedKey, Jwk } from "@isomode/sandbox-surface";
import { halvesMatch } from "../jwk.ts";
import { despiteStaleErrors, orFail } from "../refusal.ts";

type Role = "public" | "private";

/** The members that each type of JWK needs, in the order that workerd misses them. */
const requiredMembers = new Map<string, Record<Role, readonly (keyof Jwk)[]>>([
  ["RSA", { public: ["n", "e"], private: ["n", "e", "d", "p", "q", "dp", "dq", "qi"] }],
  ["EC", { public: ["crv", "x", "y"], private: ["crv", "x", "y", "d"] }],
  ["OKP", { public: ["crv", "x"], private: ["crv", "d"] }],
]);

const curves: Record<string, readonly unknown[]> = {
  EC: ["P-224", "P-256", "P-384", "P-521"],
  OKP: ["Ed25519", "X25519"],
};

function checkJwk(role: Role, jwk: Jwk): void {
  const members = requiredMembers.get(jwk.kty)?.[role];
  if (!members) throw new Error(`JWK ${role} key import is not implemented for this key type`);
  for (const member of members) {
    if (jwk[member] === undefined) throw new Error(`${jwk.kty} JWK missing ${member} parameter`);
    if (member === "crv" && !curves[jwk.kty]!.includes(jwk.crv))
      throw new Error(`${jwk.kty} JWK unsupported crv parameter`);
  }
}

export function decodeKey(role: Role, { key, format, type, passphrase }: EncodedKey): KeyObject {
  if ("kty" in key) checkJwk(role, key);
  const create = role === "public" ? createPublicKey : createPrivateKey;
  // Node checks each member. An empty passphrase, unlike none, never makes OpenSSL look for a terminal.
  // OpenSSL works an OKP private key's public half out for itself, but Node wants one given.
  const whole = "kty" in key && key.kty === "OKP" ? { x: key.d, ...key } : key;
  const source = { key: whole, format, type, passphrase: passphrase ?? "" } as PrivateKeyInput & PublicKeyInput;
  const complaint = "kty" in key && key.kty === "EC" ? "EC JWK invalid public key" : `Failed to parse ${role} key`;
  const material = orFail(complaint, () => despiteStaleErrors(() => create(source)));
  // Only in a JWK does workerd let the halves differ.
  if ("kty" in key || halvesMatch(material)) return material;
  throw new Error(complaint);
}

import { generateKeyPairSync, type KeyObject, sign, verify } from "node:crypto";
import type { Algorithm, Jwk } from "@isomode/sandbox-surface";
import { jwkBytes, okpPrivateKey } from "../jwk.ts";
import { refuse, required } from "../refusal.ts";
import { checkJwkPurpose, checkKeyType, keyFromJwk } from "./asymmetric-jwk.ts";
import { agreementUsages, agreeOnBits, signingUsages } from "./elliptic.ts";
import type { BoundKey, Scheme } from "./scheme.ts";

type Curve = "Ed25519" | "X25519";
const keyBytes = 32;
/** workerd's older name for Ed25519, which also takes a curve. */
const legacyName = "NODE-ED25519";

function readJwk(jwk: Jwk, curve: Curve): KeyObject {
  checkKeyType(jwk, "OKP", `${curve} "jwk" key imports`);
  if (jwk.crv === undefined) refuse("DataError", `Missing field "crv" for ${curve} key.`);
  if (jwk.crv !== curve) refuse("DataError", `Only ${curve} is supported but "${jwk.crv}" was requested.`);
  if (curve === "Ed25519" && !["EdDSA", "Ed25519", undefined].includes(jwk.alg)) {
    refuse(
      "DataError",
      `JSON Web Key Algorithm parameter "alg" ("${jwk.alg}") does not match requested Ed25519 curve.`,
    );
  }
  const x = jwkBytes(jwk.x, `Invalid ${curve} key in JSON WebKey; missing or invalid public key component ("x").`);
  if (x.length !== keyBytes) refuse("DataError", `Invalid length ${x.length} for public key`);
  if (jwk.d !== undefined) {
    const d = jwkBytes(jwk.d, `Invalid ${curve} key in JSON Web Key; missing or invalid private key component ("d").`);
    if (d.length !== keyBytes) refuse("DataError", `Invalid length ${d.length} for private key`);
  }
  return jwk.d === undefined ? keyFromJwk(jwk) : okpPrivateKey(jwk);
}

function curve25519(name: string, curve: Curve, rest: Pick<Scheme, "usages"> & Partial<Scheme>): Scheme {
  const bind = (material: KeyObject, { namedCurve }: Algorithm): BoundKey => {
    if (material.asymmetricKeyType !== curve.toLowerCase()) refuse("DataError", `Input was not an ${curve} key.`);
    if (name !== legacyName) return { material, algorithm: { name } };
    if (required(namedCurve, "namedCurve") === legacyName) return { material, algorithm: { name, namedCurve: name } };
    refuse("NotSupportedError", `EDDSA curve "${namedCurve}" isn't supported.`);
  };
  return {
    name,
    generate: (algorithm) =>
      bind((curve === "X25519" ? generateKeyPairSync("x25519") : generateKeyPairSync("ed25519")).privateKey, algorithm),
    read(data, _, grant) {
      if ("kty" in data) {
        checkJwkPurpose(name, data, grant);
        return readJwk(data, curve);
      }
      if (data.length === keyBytes) return keyFromJwk({ kty: "OKP", crv: curve, x: data.toString("base64url") });
      refuse("DataError", `${curve} raw keys must be exactly 32-bytes (provided ${data.length}).`);
    },
    bind,
    ...rest,
  };
}

const signing: Pick<Scheme, "usages" | "sign" | "verify"> = {
  usages: signingUsages,
  sign: (_, key, data) => sign(null, data, key.material),
  verify(_, key, signature, data) {
    if (signature.length === 2 * keyBytes) return verify(null, data, key.material, signature);
    refuse("OperationError", `Invalid ${key.algorithm.name} signature length ${signature.length}`);
  },
};

export const curve25519Schemes = [
  curve25519("Ed25519", "Ed25519", { ...signing, jwkAlgorithm: () => "EdDSA" }),
  curve25519(legacyName, "Ed25519", signing),
  curve25519("X25519", "X25519", { usages: agreementUsages, deriveBits: agreeOnBits }),
];

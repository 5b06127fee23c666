import { createPrivateKey, createPublicKey, type KeyObject } from "node:crypto";
import type { Jwk, KeyGrant } from "@isomode/sandbox-surface";
import { refuse } from "../refusal.ts";

const inconsistent =
  'A JSON Web Key should have either a Public Key Use parameter ("use") or a Key Operations parameter ("key_ops"); ' +
  "otherwise, the parameters must be consistent with each other.";

function checkUse(name: string, operations: readonly string[]): void {
  const allowed = name === "RSA-OAEP" ? ["encrypt", "wrapKey"] : ["sign", "verify"];
  if (operations.length > 0 && (name === "ECDH" || name === "X25519")) {
    refuse(
      "DataError",
      `${inconsistent} For public ${name} keys, there are no valid usages,so keys with a non-empty "key_ops" ` +
        "parameter are not allowed.",
    );
  }
  const stray = operations.toSorted().find((operation) => !allowed.includes(operation));
  if (stray === undefined) return;
  refuse(
    "DataError",
    `${inconsistent} A Public Key Use for ${name} would allow a Key Operations array with only "${allowed[0]}" ` +
      `and/or "${allowed[1]}" values (not "${stray}").`,
  );
}

/** Checks the members that say what an asymmetric JWK is for. */
export function checkJwkPurpose(name: string, { use, key_ops: operations, oth }: Jwk, { usages }: KeyGrant): void {
  if (oth) refuse("NotSupportedError", "Multi-prime private keys not supported.");
  const expected = ["RSA-OAEP", "ECDH", "X25519"].includes(name) ? "enc" : "sig";
  if (usages.length > 0 && (use ?? expected) !== expected) {
    refuse(
      "DataError",
      'Asymmetric "jwk" key import with usages requires a JSON Web Key with Public Key Use parameter "use" ' +
        `("${use}") equal to "sig".`,
    );
  }
  if (!operations) return;
  if (new Set(operations).size < operations.length) {
    refuse("DataError", `A JSON Web Key's Key Operations parameter ("key_ops") must not contain duplicates.`);
  }
  if ((use ?? expected) !== expected) {
    refuse(
      "DataError",
      `Asymmetric "jwk" import requires a JSON Web Key with Public Key Use "use" ("${use}") equal to "${expected}".`,
    );
  }
  if (use !== undefined) checkUse(name, operations);
  if (!usages.every((usage) => operations.includes(usage))) {
    refuse(
      "DataError",
      `All specified key usages must be present in the JSON Web Key's Key Operations parameter ("key_ops").`,
    );
  }
}

export function checkKeyType({ kty }: Jwk, expected: string, subject: string): void {
  if (kty === expected) return;
  refuse(
    "DataError",
    `${subject} requires a JSON Web Key with Key Type parameter "kty" ("${kty}") equal to "${expected}".`,
  );
}

export function unknownJwkAlgorithm(alg: string): never {
  refuse(
    "NotSupportedError",
    `Unrecognized or unimplemented algorithm "${alg}" listed in JSON Web Key Algorithm parameter.`,
  );
}

export function keyFromJwk({ key_ops: _operations, oth: _primes, ...key }: Jwk): KeyObject {
  return (key.d === undefined ? createPublicKey : createPrivateKey)({ key, format: "jwk" });
}

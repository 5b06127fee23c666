import { createECDH, type KeyObject } from "node:crypto";
import type { Jwk } from "@isomode/sandbox-surface";
import { refuse } from "./refusal.ts";

const memberOrder = "kty key_ops alg ext crv x y d n e p q dp dq qi k".split(" ");

/** The key as a JWK, its members in workerd's order. */
export function toJwk(material: KeyObject, extras: Partial<Record<keyof Jwk, unknown>>): Jwk {
  const members: Record<string, unknown> = { ...material.export({ format: "jwk" }), ...extras };
  const present = memberOrder.filter((name) => members[name] !== undefined);
  return Object.fromEntries(present.map((name) => [name, members[name]])) as Jwk;
}

export function jwkBytes(member: string | undefined, complaint: string): Buffer {
  if (typeof member !== "string" || !/^[\w+/=\s-]*$/.test(member) || member.replace(/[=\s]/g, "").length % 4 === 1)
    refuse("DataError", complaint);
  return Buffer.from(member, "base64url");
}

/** Whether an EC key's public point is the one that its private scalar gives. OpenSSL does not check on import. */
export function halvesMatch(material: KeyObject): boolean {
  const curve = material.type === "private" ? material.asymmetricKeyDetails?.namedCurve : undefined;
  if (curve === undefined) return true;
  try {
    const { d = "", x = "", y = "" } = material.export({ format: "jwk" });
    const party = createECDH(curve);
    party.setPrivateKey(d, "base64url");
    return party
      .getPublicKey()
      .subarray(1)
      .equals(Buffer.concat([x, y].map((half) => Buffer.from(half, "base64url"))));
  } catch (error) {
    // JWK has no name for some curves, whose keys are then taken on trust.
    return (error as { code?: string }).code === "ERR_CRYPTO_JWK_UNSUPPORTED_CURVE";
  }
}

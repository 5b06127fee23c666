import type { KeyObject } from "node:crypto";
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
  if (typeof member !== "string" || !/^[\w+/=\s-]*$/.test(member)) refuse("DataError", complaint);
  return Buffer.from(member, "base64url");
}

import { aesSchemes } from "./aes.ts";
import { curve25519Schemes } from "./curve25519.ts";
import { derivationSchemes } from "./derivation.ts";
import { ellipticSchemes } from "./elliptic.ts";
import { hmac } from "./hmac.ts";
import { rsaSchemes } from "./rsa.ts";
import type { Scheme } from "./scheme.ts";

const all = [...aesSchemes, hmac, ...derivationSchemes, ...rsaSchemes, ...ellipticSchemes, ...curve25519Schemes];
const byName = new Map(all.map((scheme) => [scheme.name.toUpperCase(), scheme]));

export function schemeNamed(name: string): Scheme | undefined {
  return byName.get(name.toUpperCase());
}

// Stands in for Punycode in unenv's legacy parser. Node maps a host as IDNA does first, and so refuses more.
import * as idna from "../url/idna.ts";

export function toASCII(host: string): string {
  return /^[ -~]*$/.test(host) ? host : (idna.toASCII(host, { checkBidi: true, checkJoiners: true }) ?? "");
}

export { toUnicode } from "unenv/node/punycode";

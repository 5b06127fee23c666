import { wrongField } from "../../idl/call-site.ts";
import { isObject } from "../../kernel/kernel.ts";

const { parse, stringify } = JSON;

/** A copy of the `cf` member of the dictionary that workerd calls `dictionary`. It copies through JSON. */
export function copyCf(cf: unknown, dictionary: string): object | undefined {
  if (cf === undefined) return undefined;
  if (!isObject(cf)) throw wrongField(dictionary, "cf", "Object");
  return parse(stringify(cf));
}

/** Refuses a request that asks for caching in two ways at once. */
export function checkCaching(
  cf: { cacheControl?: unknown; cacheTtl?: unknown } | undefined,
  cacheMode: string | undefined,
): void {
  if (cf?.cacheControl === undefined) return;
  if (cf.cacheTtl !== undefined) {
    throw new TypeError(
      "The 'cacheControl' and 'cacheTtl' options on cf are mutually exclusive. Use 'cacheControl' for explicit " +
        "Cache-Control header directives, or 'cacheTtl' for a simplified TTL, but not both.",
    );
  }
  if (cacheMode === undefined) return;
  throw new TypeError(
    "The 'cacheControl' option on cf cannot be used together with the 'cache' request option. The 'cache' option " +
      "('no-store'/'no-cache') maps to cache TTL behavior internally, which conflicts with explicit Cache-Control directives.",
  );
}

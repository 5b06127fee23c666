/** The program's own module, under upstream's name for it. */
export const programModule = "executor.js";

/**
 * The name that `specifier` gives when `referrer` imports it, or `undefined` when it climbs out of the bundle.
 * As in workerd, a bare specifier is relative too.
 */
export function resolveModuleName(specifier: string, referrer: string): string | undefined {
  if (/^(?:node|cloudflare|workerd):/.test(specifier)) return specifier;
  const segments = specifier.startsWith("/") ? [] : referrer.split("/").slice(0, -1);
  for (const segment of specifier.split("/")) {
    if (segment === "..") {
      if (segments.pop() === undefined) return undefined;
    } else if (segment !== "" && segment !== ".") {
      segments.push(segment);
    }
  }
  return segments.join("/");
}

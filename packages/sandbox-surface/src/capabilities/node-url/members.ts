import { toUnicode } from "unenv/node/punycode";
import { format as formatLegacy } from "unenv/node/url";
import { interfaceOf, web } from "../../kernel/kernel.ts";
import { missingArguments } from "../node-errors/errors.ts";
import { type Options, validateObject } from "../node-errors/validate.ts";
import { fileURLToPath, isUrl, parseUrl, type UrlParts } from "./file-urls.ts";

// The legacy parser is Node's own, as unenv ports it.
export { parse, resolve, resolveObject, Url } from "unenv/node/url";
export { fileURLToPath, pathToFileURL } from "./file-urls.ts";
export const { URL, URLSearchParams } = web;

export function domainToASCII(domain: unknown): string {
  if (arguments.length === 0) throw missingArguments("domain");
  const unchanged = "unchanged.invalid";
  // The setter ignores a host that it cannot parse.
  const { hostname } = Object.assign(parseUrl(`ws://${unchanged}`), { hostname: `${domain as string}` });
  return hostname === unchanged && domain !== unchanged ? "" : hostname;
}

export function domainToUnicode(domain: unknown): string {
  if (arguments.length === 0) throw missingArguments("domain");
  return (toUnicode as (domain: string) => string)(domainToASCII(domain));
}

export function format(url: unknown, options?: unknown): string {
  if (interfaceOf(url) !== "URL") return formatLegacy(url as string, {});
  if (options) validateObject(options, "options");
  const { fragment, unicode, search, auth }: Options = Object(options);
  const copy = parseUrl((url as UrlParts).href);
  if (!(fragment ?? true)) copy.hash = "";
  if (!(search ?? true)) copy.search = "";
  if (!(auth ?? true)) copy.username = copy.password = "";
  const { href, hostname, protocol, username, password } = copy;
  if (!unicode || !hostname) return href;
  const start = username || password ? href.indexOf("@") + 1 : `${protocol}//`.length;
  return (
    href.slice(0, start) + (toUnicode as (domain: string) => string)(hostname) + href.slice(start + hostname.length)
  );
}

export function toPathIfFileURL(value: unknown): unknown {
  return isUrl(value) ? fileURLToPath(value) : value;
}

export function urlToHttpOptions(url: UrlParts): object {
  const { protocol, hostname, hash, search, pathname, href, port, username, password } = url;
  return Object.assign(
    Object.create(null),
    url,
    { protocol, hostname: hostname?.replace(/^\[(.*)]$/, "$1"), hash, search, pathname },
    { path: `${pathname || ""}${search || ""}`, href },
    port === "" ? {} : { port: Number(port) },
    username || password ? { auth: `${decodeURIComponent(username)}:${decodeURIComponent(password)}` } : {},
  );
}

import { web } from "../../kernel/kernel.ts";
import { codedError, invalidType, invalidValue } from "../node-errors/errors.ts";
import { validateString } from "../node-errors/validate.ts";
import { posix, win32 } from "../node-path/flavours.ts";

export type UrlParts = Record<
  "href" | "protocol" | "hostname" | "port" | "pathname" | "search" | "hash" | "username" | "password",
  string
>;
type Platform = { readonly windows?: boolean } | undefined;

export const parseUrl = (text: string): UrlParts => new (web.URL as new (text: string) => UrlParts)(text);

/** A `URL` of any origin, but not what the legacy `url.parse` gives. */
export function isUrl(value: unknown): value is UrlParts {
  const { href, protocol, auth, path } = Object(value);
  return Boolean(href && protocol) && auth === undefined && path === undefined;
}

const badPath = (rule: string): Error => codedError("ERR_INVALID_FILE_URL_PATH", `File URL path ${rule}`, TypeError);

function windowsPath({ hostname, pathname }: UrlParts): string {
  if (/%(2f|5c)/i.test(pathname)) throw badPath("must not include encoded \\ or / characters");
  const path = decodeURIComponent(pathname.replaceAll("/", "\\"));
  if (hostname) return `\\\\${hostname}${path}`;
  if (!/^.[a-z]:/i.test(path)) throw badPath("must be absolute");
  return path.slice(1);
}

export function fileURLToPath(input: unknown, options?: Platform): string {
  const url = typeof input === "string" ? parseUrl(input) : input;
  if (!isUrl(url)) throw invalidType("path", ["string", "URL"], input);
  if (url.protocol !== "file:") throw codedError("ERR_INVALID_URL_SCHEME", "The URL must be of scheme file", TypeError);
  if (options?.windows) return windowsPath(url);
  if (url.hostname)
    throw codedError("ERR_INVALID_FILE_URL_HOST", 'File URL host must be "localhost" or empty on linux', TypeError);
  if (/%2f/i.test(url.pathname)) throw badPath("must not include encoded / characters");
  return decodeURIComponent(url.pathname);
}

const escapePath = (path: string): string =>
  path.replace(/[%\t\n\r "#?[\\\]^|~]/g, (character) => (character === "~" ? "%7E" : encodeURIComponent(character)));

export function pathToFileURL(path: unknown, options?: Platform): UrlParts {
  validateString(path, "filepath");
  const slashed = (text: string): string => (options?.windows ? text.replaceAll("\\", "/") : text);
  if (options?.windows && path.startsWith("\\\\")) {
    const [, server, resource] = /^(?:\/\/\?\/UNC\/|\/\/)([^/]*)(.*)$/s.exec(slashed(path))!;
    if (!resource) throw invalidValue("path", path, "Missing UNC resource path");
    if (!server) throw invalidValue("path", path, "Empty UNC servername");
    return parseUrl(`file://${server === "?" ? "" : server}${escapePath(resource)}`);
  }
  const resolved = slashed((options?.windows ? win32 : posix).resolve(path));
  return parseUrl(`file://${escapePath(resolved)}${slashed(path).endsWith("/") && !resolved.endsWith("/") ? "/" : ""}`);
}

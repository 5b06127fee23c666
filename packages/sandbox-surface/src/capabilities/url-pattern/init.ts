import { parseUrl } from "../url/record.ts";
import { canonical, componentsOf, NAMES, SPECIAL, type Init, type Name } from "./canonical.ts";
import { escapePattern } from "./parts.ts";

/** A component comes from the base only when neither it nor a more significant one is given. */
function inherits(init: Init, name: Name, forPattern: boolean): boolean {
  const credential = name === "username" || name === "password";
  const order: Name[] = [
    "protocol",
    "hostname",
    "port",
    ...(credential ? (["username", "password"] as const) : (["pathname", "search", "hash"] as const)),
  ];
  return (
    !(credential && forPattern) && order.slice(0, order.indexOf(name) + 1).every((other) => init[other] === undefined)
  );
}

function withoutPunctuation(name: Name, text: string): string {
  if (name === "protocol") return text.replace(/:$/, "");
  return name === "search" ? text.replace(/^\?/, "") : name === "hash" ? text.replace(/^#/, "") : text;
}

function canonicalise(name: Name, text: string, protocol = ""): string {
  if (text === "") return text;
  return canonical[name === "pathname" && protocol !== "" && !SPECIAL.has(protocol) ? "opaquePath" : name](text);
}

/** Resolves a dictionary against its base: as a pattern's text, or as the components of a URL to be matched. */
export function resolveInit(init: Init, forPattern: boolean): Record<Name, string> {
  const base = init.baseURL === undefined ? undefined : parseUrl(init.baseURL);
  if (base === null) throw new TypeError("The base is not a URL.");
  const inherited = base && componentsOf(base);
  const quote = forPattern ? escapePattern : String;
  const result: Init = {};
  for (const name of NAMES) {
    let text = init[name];
    if (text === undefined) {
      result[name] = inherited && inherits(init, name, forPattern) ? quote(inherited[name]) : forPattern ? "*" : "";
      continue;
    }
    if (name === "pathname" && Array.isArray(base?.path) && !(forPattern ? /^[\\{]?\// : /^\//).test(text)) {
      text = quote(inherited!.pathname).replace(/[^/]*$/, "") + text;
    }
    text = withoutPunctuation(name, text);
    // workerd takes a second question mark from what it matches.
    result[name] = forPattern
      ? text
      : canonicalise(name, name === "search" ? withoutPunctuation(name, text) : text, result.protocol);
  }
  if (result.port === SPECIAL.get(result.protocol!)) result.port = "";
  return result as Record<Name, string>;
}

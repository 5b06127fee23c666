import { canonical, NAMES, SPECIAL, type Init, type Name } from "./canonical.ts";
import { compileComponent, type Component } from "./component.ts";
import { tokenise } from "./tokens.ts";

export function compileProtocol(pattern: string): Component {
  return compileComponent(pattern, { delimiter: "", prefix: "", encode: canonical.protocol });
}

export function matchesSpecialScheme(protocol: Component): boolean {
  return [...SPECIAL.keys()].some((scheme) => protocol.matcher.test(scheme));
}

interface Separator {
  readonly character: string;
  readonly index: number;
  /** Where the text after it starts. */
  readonly after: number;
}

/** The characters outside groups that are not pattern syntax, and so may divide components. */
function separatorsOf(pattern: string): Separator[] {
  const tokens = tokenise(pattern);
  const separators: Separator[] = [];
  let depth = 0;
  for (const [position, { type, value, index }] of tokens.entries()) {
    if (type === "open") depth++;
    else if (type === "close" && depth > 0) depth--;
    const modifies = ["name", "regexp", "close", "asterisk"].includes(tokens[position - 1]?.type ?? "");
    const plain = type === "char" || type === "escaped" || type === "invalid" || (value === "?" && !modifies);
    if (plain && depth === 0) separators.push({ character: value, index, after: tokens[position + 1]!.index });
  }
  return separators;
}

/** Splits a pattern written as a whole URL into its components. */
export function splitShorthand(pattern: string): Init {
  const separators = separatorsOf(pattern);
  const init: Init = {};
  let start = 0;
  const find = (characters: string, from = start): Separator | undefined =>
    separators.find(({ character, index }) => index >= from && characters.includes(character));
  const isAt = (character: string, index = start): boolean => find(character, index)?.index === index;
  /** Reads a component up to one of `characters`, which stays unread. */
  const read = (name: Name, characters: string, from = start): void => {
    const end = find(characters, from)?.index ?? pattern.length;
    init[name] = pattern.slice(start, end);
    start = end;
  };
  const skip = (character: string): boolean => isAt(character) && !!(start = find(character)!.after);

  let special = false;
  let hasAuthority = false;
  if (find(":")) {
    read("protocol", ":");
    skip(":");
    special = matchesSpecialScheme(compileProtocol(init.protocol!));
    const slashes = isAt("/") && isAt("/", find("/")!.after) && skip("/") && skip("/");
    hasAuthority = slashes || special;
  }
  if (hasAuthority) {
    if (find("@/?#")?.character === "@") {
      read("username", ":@");
      if (skip(":")) read("password", "@");
      skip("@");
    }
    const bracketed = find("[:/?#")?.character === "[";
    read("hostname", ":/?#", bracketed ? (find("]/?#")?.index ?? pattern.length) : start);
    if (skip(":")) read("port", "/?#");
  }
  if (hasAuthority ? isAt("/") : init.protocol !== undefined || !(isAt("?") || isAt("#"))) read("pathname", "?#");
  if (skip("?")) read("search", "#");
  if (skip("#")) read("hash", "");

  // What lies between two given components is empty, not a wildcard.
  const given = NAMES.filter((name) => init[name] !== undefined);
  for (const name of NAMES.slice(NAMES.indexOf(given[0]!), NAMES.indexOf(given.at(-1)!))) {
    if (name !== "username" && name !== "password") init[name] ??= name === "pathname" && special ? "/" : "";
  }
  if (init.hostname !== undefined) init.port ??= "";
  return init;
}

import { escapePattern, escapeRegExp, parseParts, type Part, type Syntax } from "./parts.ts";

/** The compiled pattern for one component of a URL. */
export interface Component {
  /** The pattern in its normal form. */
  readonly pattern: string;
  readonly matcher: RegExp;
  readonly names: readonly string[];
  readonly hasRegExpGroups: boolean;
}

function sourceOf(part: Part): string {
  const { source, modifier } = part;
  const [prefix, suffix] = [escapeRegExp(part.prefix), escapeRegExp(part.suffix)];
  if (part.kind === "fixed") return modifier ? `(?:${prefix})${modifier}` : prefix;
  if (modifier === "" || modifier === "?") {
    return prefix || suffix ? `(?:${prefix}(${source})${suffix})${modifier}` : `(${source})${modifier}`;
  }
  if (!prefix && !suffix) return `((?:${source})${modifier})`;
  return `(?:${prefix}((?:${source})(?:${suffix}${prefix}(?:${source}))*)${suffix})${modifier === "*" ? "?" : ""}`;
}

const isNamed = (part: Part): boolean => !/^\d/.test(part.name);
const continuesName = (text: string): boolean => /^[$\u200C\u200D\p{ID_Continue}]/u.test(text);

/** Whether a group would be read back differently without braces. */
function needsBraces(part: Part, previous: Part | undefined, next: Part | undefined, syntax: Syntax): boolean {
  if (part.suffix || (part.prefix && part.prefix !== syntax.prefix)) return true;
  if (isNamed(part) && part.kind === "segment" && !part.modifier && next) {
    if (next.kind === "fixed" ? continuesName(next.prefix) : !next.prefix && !next.suffix && !isNamed(next))
      return true;
  }
  return !part.prefix && previous?.kind === "fixed" && previous.prefix.at(-1) === syntax.prefix;
}

function patternOf(part: Part, previous: Part | undefined, next: Part | undefined, syntax: Syntax): string {
  const { kind, prefix, suffix, modifier } = part;
  if (kind === "fixed") return modifier ? `{${escapePattern(prefix)}}${modifier}` : escapePattern(prefix);
  const braces = needsBraces(part, previous, next, syntax);
  const name = isNamed(part) ? `:${part.name}` : "";
  let group = `(${part.source})`;
  if (kind === "segment" && name) group = continuesName(suffix) ? "\\" : "";
  if (kind === "wildcard" && !name && (!previous || previous.kind === "fixed" || previous.modifier || braces || prefix))
    group = "*";
  const text = escapePattern(prefix) + name + group + escapePattern(suffix);
  return (braces ? `{${text}}` : text) + modifier;
}

export function compileComponent(pattern: string, syntax: Syntax, ignoreCase = false): Component {
  const parts = parseParts(pattern, syntax);
  return {
    pattern: parts.map((part, index) => patternOf(part, parts[index - 1], parts[index + 1], syntax)).join(""),
    matcher: new RegExp(`^${parts.map(sourceOf).join("")}$`, ignoreCase ? "vi" : "v"),
    names: parts.filter((part) => part.kind !== "fixed").map((part) => part.name),
    hasRegExpGroups: parts.some((part) => part.kind === "regexp"),
  };
}

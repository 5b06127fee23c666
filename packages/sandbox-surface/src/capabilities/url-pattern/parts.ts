import { tokenise, type TokenType } from "./tokens.ts";

/** Fixed text, in `prefix`, or else a group. */
export interface Part {
  readonly kind: "fixed" | "segment" | "wildcard" | "regexp";
  readonly name: string;
  readonly prefix: string;
  readonly source: string;
  readonly suffix: string;
  readonly modifier: string;
}

/** How one component of a URL is written. */
export interface Syntax {
  /** What a named group stops at. */
  readonly delimiter: string;
  /** A character that belongs to the group after it. */
  readonly prefix: string;
  /** Puts fixed text in the form that a parsed URL has. */
  readonly encode: (text: string) => string;
}

export const escapeRegExp = (text: string): string => text.replace(/[.+*?^${}()[\]|/\\]/g, "\\$&");
export const escapePattern = (text: string): string => text.replace(/[+*?:{}()\\]/g, "\\$&");

export function parseParts(pattern: string, syntax: Syntax): Part[] {
  const tokens = tokenise(pattern);
  const segment = `[^${escapeRegExp(syntax.delimiter)}]+?`;
  const parts: Part[] = [];
  let position = 0;
  let pending = "";
  let unnamed = 0;

  const take = (type: TokenType): string | undefined =>
    tokens[position]?.type === type ? tokens[position++]!.value : undefined;
  const expect = (type: TokenType): void => {
    if (take(type) === undefined) throw new TypeError(`Expected ${type}.`);
  };
  const takeText = (): string => {
    let text = "";
    for (let next; (next = take("char") ?? take("escaped"));) text += next;
    return text;
  };
  const takeSource = (name: string | undefined): string | undefined =>
    take("regexp") ?? (name === undefined && take("asterisk") ? ".*" : undefined);
  const addFixed = (text: string, modifier: string): void => {
    if (text) parts.push({ kind: "fixed", name: "", prefix: syntax.encode(text), source: "", suffix: "", modifier });
  };
  const flush = (): void => {
    addFixed(pending, "");
    pending = "";
  };
  const add = (prefix: string, given: string | undefined, source: string | undefined, suffix: string): void => {
    const modifier = take("modifier") ?? take("asterisk") ?? "";
    if (!given && !source && !modifier) return void (pending += prefix);
    flush();
    if (!given && !source) return addFixed(prefix, modifier);
    const name = given ?? `${unnamed++}`;
    if (parts.some((part) => part.name === name)) throw new TypeError(`Two groups are named ${name}.`);
    source ??= segment;
    const kind = source === segment ? "segment" : source === ".*" ? "wildcard" : "regexp";
    parts.push({
      kind,
      name,
      prefix: prefix && syntax.encode(prefix),
      source,
      suffix: suffix && syntax.encode(suffix),
      modifier,
    });
  };

  while (position < tokens.length) {
    const character = take("char") ?? "";
    const name = take("name");
    const source = takeSource(name);
    if (name || source) {
      if (character !== syntax.prefix) pending += character;
      add(character === syntax.prefix ? character : "", name, source, "");
    } else if (character || tokens[position]?.type === "escaped") {
      pending += character || take("escaped")!;
    } else if (take("open")) {
      const prefix = takeText();
      const inner = take("name");
      const [innerSource, suffix] = [takeSource(inner), takeText()];
      expect("close");
      add(prefix, inner, innerSource, suffix);
    } else {
      flush();
      expect("end");
    }
  }
  return parts;
}

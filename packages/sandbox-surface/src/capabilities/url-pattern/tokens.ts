export type TokenType =
  | "open"
  | "close"
  | "regexp"
  | "name"
  | "char"
  | "escaped"
  | "modifier"
  | "asterisk"
  | "invalid"
  | "end";

export interface Token {
  readonly type: TokenType;
  /** Where it starts in the pattern. */
  readonly index: number;
  readonly value: string;
}

const SINGLES: Readonly<Record<string, TokenType>> = {
  "*": "asterisk",
  "+": "modifier",
  "?": "modifier",
  "{": "open",
  "}": "close",
};
const NAME = /[$_\p{ID_Start}][$\u200C\u200D\p{ID_Continue}]*/uy;

/** The text inside the parentheses that open before `start`: ASCII, with no capturing group. */
function readRegExp(pattern: string, start: number): string | undefined {
  let depth = 1;
  for (let index = start; index < pattern.length; index++) {
    if (pattern[index] === "\\") index++;
    else if (pattern[index] === ")") depth--;
    else if (pattern[index] === "(" && (depth++, pattern[index + 1] !== "?")) return undefined;
    if (depth > 0) continue;
    const source = pattern.slice(start, index);
    return /^(?!\?)\p{ASCII}+$/u.test(source) ? source : undefined;
  }
  return undefined;
}

/** The token at `index`, with how long it is. */
function readToken(pattern: string, index: number): [type: TokenType, value: string, length: number] {
  const characterAt = (at: number): string =>
    at < pattern.length ? String.fromCodePoint(pattern.codePointAt(at)!) : "";
  const first = characterAt(index);
  let found: [TokenType, string | undefined, number];
  if (first === "\\") found = ["escaped", characterAt(index + 1), 1];
  else if (first === "(") found = ["regexp", readRegExp(pattern, index + 1), 2];
  else if (first === ":") found = ["name", ((NAME.lastIndex = index + 1), NAME.exec(pattern)?.[0]), 1];
  else found = [SINGLES[first] ?? "char", first, 0];
  const [type, value, punctuation] = found;
  return value ? [type, value, value.length + punctuation] : ["invalid", first, 1];
}

export function tokenise(pattern: string): Token[] {
  const tokens: Token[] = [];
  for (let index = 0; index < pattern.length;) {
    const [type, value, length] = readToken(pattern, index);
    tokens.push({ type, index, value });
    index += length;
  }
  return [...tokens, { type: "end", index: pattern.length, value: "" }];
}

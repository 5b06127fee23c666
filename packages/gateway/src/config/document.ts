import { readFileSync } from "node:fs";
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { isIdentifier } from "../names.ts";
import { messageOf } from "../values.ts";

export type KeyPath = readonly (string | number)[];

/** A mistake in the file or on the command line. Its message is all that the user needs to see. */
export class ConfigError extends Error {}

/** Windows PowerShell and Notepad save UTF-16, with a byte order mark. The decoder drops the mark. */
export function readText(path: string): string {
  const bytes = readFileSync(path);
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error("it is not UTF-8 text. Save it as UTF-8.");
  }
}

function spell(path: KeyPath): string {
  const steps = path.map((key) => (isIdentifier(String(key)) ? `.${key}` : `[${JSON.stringify(key)}]`));
  return steps.join("").replace(/^\./, "");
}

function explain({ error, offset }: ParseError, text: string): string {
  const code = printParseErrorCode(error);
  if (code === "InvalidEscapeCharacter" || code === "InvalidUnicode") return "write each backslash twice";
  if (/[“”‘’']/.test(text.charAt(offset))) return 'use straight double quotation marks (")';
  if (text.startsWith("```", offset)) return "remove the Markdown fence";
  return code.replace(/\B[A-Z]/g, " $&").toLowerCase();
}

/** Where a client takes only plain JSON, people write their comments under keys such as these. */
const commentKey = /^(?:\/\/|[_$]comment)/;

function dropCommentKeys({ children = [] }: Node): void {
  for (const [index, child] of [...children.entries()].reverse()) {
    const isComment = child.type === "property" && commentKey.test(String(child.children?.[0]?.value));
    if (isComment) children.splice(index, 1);
    else dropCommentKeys(child);
  }
}

/** JSON with comments, which can say where each of its keys is. No message quotes a value: it may be a secret. */
export class ConfigDocument {
  readonly value: unknown;
  readonly #file: string;
  readonly #text: string;
  readonly #root: Node;

  constructor(file: string) {
    this.#file = file;
    try {
      // Text copied from a web page is indented with no-break spaces.
      this.#text = readText(file).replace(/^[ \t\u00a0]+/gm, (indent) => " ".repeat(indent.length));
    } catch (error) {
      throw new ConfigError(`${file} cannot be read: ${messageOf(error)}`);
    }
    const errors: ParseError[] = [];
    const root = parseTree(this.#text, errors, { allowTrailingComma: true });
    const [error] = errors;
    if (error) throw new ConfigError(`${this.#place(error.offset)}: not valid JSON: ${explain(error, this.#text)}`);
    if (root?.type !== "object") throw new ConfigError(`${this.#place(0)}: expected an object with "mcpServers"`);
    dropCommentKeys(root);
    this.#root = root;
    this.value = getNodeValue(root);
    this.#refuseRepeats(root, []);
  }

  /** The message, after the file, line and key that it is about. A missing key has its parent's line. */
  describe(path: KeyPath, message: string): string {
    let node: Node | undefined;
    for (let length = path.length; !node; length--) node = findNodeAtLocation(this.#root, path.slice(0, length));
    const { offset } = node.parent?.type === "property" ? node.parent : node;
    return `${this.#place(offset)}: ${spell(path)}: ${message}`;
  }

  #place(offset: number): string {
    const lines = this.#text.slice(0, offset).split(/\r\n?|\n/);
    return `${this.#file}:${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`;
  }

  /** JSON lets the second of two equal keys win, which would silently drop a server or a rule. */
  #refuseRepeats({ type, children = [] }: Node, path: KeyPath): void {
    const seen = new Set<string>();
    for (const [index, child] of children.entries()) {
      const [key, value] = type === "object" ? (child.children ?? []) : [undefined, child];
      const inner = [...path, key ? String(key.value) : index];
      if (key && seen.has(key.value)) {
        throw new ConfigError(`${this.#place(key.offset)}: ${spell(inner)}: this key is there twice`);
      }
      seen.add(key?.value);
      if (value) this.#refuseRepeats(value, inner);
    }
  }
}

import { defineInterface } from "../../idl/interface.ts";
import { textArgument } from "../../idl/convert.ts";
import { isObject } from "../../kernel/kernel.ts";

const isToken = (text: string): boolean => /^[\w!#$%&'*+.^`|~-]+$/.test(text);
const isValue = (text: string): boolean => /^[\t\x20-\x7e\x80-\xff]*$/.test(text);
const PARAMETER = /;\s*([^;=]*)(?:=(?:"((?:\\.|[^"\\])*)"?[^;]*|([^;]*)))?/gs;

/** workerd puts a space before a boundary, and before nothing else. */
const withParameter = (text: string, parameter: string): string =>
  `${text};${parameter.startsWith("boundary=") ? " " : ""}${parameter}`;

export class MIMEParams {
  readonly #values = new Map<string, string>();

  static is(value: unknown): value is MIMEParams {
    return isObject(value) && #values in value;
  }

  static parse(text: string): MIMEParams {
    const params = new MIMEParams();
    for (const [, name = "", quoted, bare] of text.matchAll(PARAMETER)) {
      const value = quoted?.replace(/\\(.)/gs, "$1") ?? (bare?.trimEnd() || undefined);
      const key = name.toLowerCase();
      if (value !== undefined && isToken(key) && isValue(value) && !params.#values.has(key))
        params.#values.set(key, value);
    }
    return params;
  }

  delete(name: unknown): void {
    this.#values.delete(textArgument(name, 1));
  }

  get(name: unknown): string | null {
    return this.#values.get(textArgument(name, 1)) ?? null;
  }

  has(name: unknown): boolean {
    return this.#values.has(textArgument(name, 1));
  }

  set(name: unknown, value: unknown): void {
    const [key, text] = [textArgument(name, 1), textArgument(value, 2)];
    if (!isToken(key) || !isValue(text)) throw new TypeError("Not a valid MIME parameter");
    this.#values.set(key.toLowerCase(), text);
  }

  entries(): Iterable<[string, string]> {
    return this.#values.entries();
  }

  keys(): Iterable<string> {
    return this.#values.keys();
  }

  values(): Iterable<string> {
    return this.#values.values();
  }

  toString(): string {
    const quote = (value: string): string => (isToken(value) ? value : `"${value.replace(/["\\]/g, "\\$&")}"`);
    const written = Array.from(this.#values, ([name, value]) => `${name}=${quote(value)}`);
    return written.length > 0 ? written.reduce(withParameter) : "";
  }

  toJSON(): string {
    return this.toString();
  }
}

defineInterface(MIMEParams, { name: "MIMEParams", aliases: [[Symbol.iterator, "entries"]] });

function checkedToken(text: string, part: string): string {
  if (isToken(text)) return text.toLowerCase();
  throw new TypeError(`Not a valid MIME ${part}`);
}

export class MIMEType {
  #type: string;
  #subtype: string;
  readonly #params: MIMEParams;

  static is(value: unknown): value is MIMEType {
    return isObject(value) && #params in value;
  }

  static parse(input: unknown): MIMEType | null {
    try {
      return new MIMEType(`${input as string}`);
    } catch {
      return null;
    }
  }

  constructor(input: unknown) {
    const text = textArgument(input, 1);
    const [, type = "", subtype = "", parameters = ""] = /^([^/]*)\/([^;]*)(.*)$/s.exec(text.trim()) ?? [];
    if (!isToken(type) || !isToken(subtype.trimEnd())) throw new TypeError(`Not a valid MIME type: ${text}`);
    this.#type = type.toLowerCase();
    this.#subtype = subtype.trimEnd().toLowerCase();
    this.#params = MIMEParams.parse(parameters);
  }

  get type(): string {
    return this.#type;
  }

  set type(value: string) {
    this.#type = checkedToken(`${value}`, "type");
  }

  get subtype(): string {
    return this.#subtype;
  }

  set subtype(value: string) {
    this.#subtype = checkedToken(`${value}`, "subtype");
  }

  get essence(): string {
    return `${this.#type}/${this.#subtype}`;
  }

  get params(): MIMEParams {
    return this.#params;
  }

  toString(): string {
    return [this.essence, this.#params.toString()].filter(Boolean).reduce(withParameter);
  }

  toJSON(): string {
    return this.toString();
  }
}

defineInterface(MIMEType, { name: "MIMEType", statics: ["parse"] });

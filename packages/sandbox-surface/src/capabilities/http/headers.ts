import { wrongArgument, wrongField } from "../../idl/call-site.ts";
import { storedText, textArgument } from "../../idl/convert.ts";
import { defineInterface } from "../../idl/interface.ts";
import type { Pair, PairAt } from "../../idl/iterators.ts";
import defer * as iterators from "../../idl/iterators.ts";
import { readPairs } from "../../idl/pairs.ts";
import { isObject } from "../../kernel/kernel.ts";

const INIT_TYPE = "Headers or Sequence or object";
const NOT_A_PAIR =
  "To initialize a Headers object from a sequence, each inner sequence must have exactly two elements.";

function normalName(name: string): string {
  if (/[^\w!#$%&'*+.^`|~\x80-\uFFFF-]/.test(name)) throw new TypeError("Invalid header name.");
  return /[^ -~]/.test(name) ? name.replace(/[A-Z]/g, (letter) => letter.toLowerCase()) : name.toLowerCase();
}

const isBlank = (code: number): boolean => code === 0x20 || code === 0x09 || code === 0x0a || code === 0x0d;

function normalValue(value: string): string {
  let start = 0;
  let end = value.length;
  while (start < end && isBlank(value.charCodeAt(start))) start++;
  while (start < end && isBlank(value.charCodeAt(end - 1))) end--;
  const trimmed = value.slice(start, end);
  if (/[\0\r\n]/.test(trimmed)) throw new TypeError("Invalid header value.");
  return storedText(trimmed);
}

export class Headers {
  /** Every value, by lower-case name. */
  readonly #values = new Map<string, string[]>();
  #immutable = false;

  static is(value: unknown): value is Headers {
    return isObject(value) && #values in value;
  }

  /** The `headers` member of the dictionary that workerd calls `dictionary`. */
  static ofField(init: unknown, dictionary: string): Headers {
    if (init !== undefined && !isObject(init)) throw wrongField(dictionary, "headers", INIT_TYPE);
    return new Headers(init);
  }

  static freeze(headers: Headers): Headers {
    headers.#immutable = true;
    return headers;
  }

  static isFrozen(headers: Headers): boolean {
    return headers.#immutable;
  }

  /** A copy that is as immutable as the original. */
  static clone(headers: Headers): Headers {
    const copy = new Headers(headers);
    copy.#immutable = headers.#immutable;
    return copy;
  }

  /** As iteration shows them: sorted, and joined by name except for `set-cookie`. */
  static listOf(headers: Headers): Pair[] {
    return [...headers.#values.keys()].sort().flatMap((name): Pair[] => {
      const values = headers.#values.get(name)!;
      return name === "set-cookie" ? values.map((value) => [name, value]) : [[name, values.join(", ")]];
    });
  }

  static contentTypeOf(headers: Headers): string | undefined {
    return headers.#values.get("content-type")?.join(", ");
  }

  static defaultContentType(headers: Headers, type: string): void {
    if (!headers.#values.has("content-type")) headers.#values.set("content-type", [normalValue(type)]);
  }

  constructor(init?: unknown) {
    if (init === undefined) return;
    if (!isObject(init)) throw wrongArgument(1, INIT_TYPE);
    if (#values in init) for (const [name, values] of init.#values) this.#values.set(name, [...values]);
    else for (const [name, value] of readPairs(init, NOT_A_PAIR)) this.#add(name, value, false);
  }

  get(name: unknown): string | null {
    return this.#values.get(normalName(textArgument(name, 1)))?.join(", ") ?? null;
  }

  getAll(name: unknown): string[] {
    if (textArgument(name, 1).toLowerCase() === "set-cookie") return this.#cookies();
    throw new TypeError('getAll() can only be used with the header name "Set-Cookie".');
  }

  getSetCookie(): string[] {
    return this.#cookies();
  }

  has(name: unknown): boolean {
    return this.#values.has(normalName(textArgument(name, 1)));
  }

  set(name: unknown, value: unknown): void {
    this.#add(textArgument(name, 1), textArgument(value, 2), true);
  }

  append(name: unknown, value: unknown): void {
    this.#add(textArgument(name, 1), textArgument(value, 2), false);
  }

  delete(name: unknown): void {
    const text = textArgument(name, 1);
    this.#requireMutable();
    this.#values.delete(normalName(text));
  }

  forEach(callback: unknown, receiver?: unknown): void {
    iterators.visitPairs(this, this.#snapshot(), callback, receiver);
  }

  entries(): object {
    return iterators.iterateEntries(this.#snapshot());
  }

  keys(): object {
    return iterators.iterateKeys(this.#snapshot());
  }

  values(): object {
    return iterators.iterateValues(this.#snapshot());
  }

  #cookies(): string[] {
    return [...(this.#values.get("set-cookie") ?? [])];
  }

  #requireMutable(): void {
    if (this.#immutable) throw new TypeError("Can't modify immutable headers.");
  }

  #add(name: string, value: string, replace: boolean): void {
    this.#requireMutable();
    const text = normalValue(value);
    const key = normalName(name);
    const values = replace ? undefined : this.#values.get(key);
    if (values) values.push(text);
    else this.#values.set(key, [text]);
  }

  #snapshot(): PairAt {
    const pairs = Headers.listOf(this);
    return (index) => pairs[index];
  }
}

defineInterface(Headers, {
  name: "Headers",
  aliases: [[Symbol.iterator, "entries"]],
  inspected: { immutable: Headers.isFrozen },
});

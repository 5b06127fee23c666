import { isIterable, optionalText, usvArgument } from "../../idl/convert.ts";
import { defineInterface } from "../../idl/interface.ts";
import defer * as iterators from "../../idl/iterators.ts";
import { readPairs, replacePair } from "../../idl/pairs.ts";
import { isObject } from "../../kernel/kernel.ts";
import { parseForm, serialiseForm, type Parameter } from "./form-encoding.ts";

function initialParameters(init: unknown): Parameter[] {
  if (!isObject(init)) return parseForm((optionalText(init) ?? "").toWellFormed().replace(/^\?/, ""));
  const pairs = readPairs(init, "Invalid URL search params sequence.").map(([name, value]): [string, string] => [
    name.toWellFormed(),
    value.toWellFormed(),
  ]);
  // Two keys of a record may have become one.
  return isIterable(init) ? pairs : [...new Map(pairs)];
}

/** Tells the pairs that have this name and, when one is given, this value. */
function matcher(name: unknown, value?: unknown): (parameter: Parameter) => boolean {
  const wantedName = usvArgument(name, 1);
  const wantedValue = optionalText(value)?.toWellFormed();
  return (parameter) => parameter[0] === wantedName && (wantedValue === undefined || parameter[1] === wantedValue);
}

export class URLSearchParams {
  #list: Parameter[];
  /** Tells the URL that owns this object. */
  #onChange: (() => void) | undefined;
  readonly #at = (index: number): readonly [string, string] | undefined => this.#list[index] as [string, string];

  static is(value: unknown): value is URLSearchParams {
    return isObject(value) && #list in value;
  }

  /** Makes `params` the view of a URL's query. */
  static follow(params: URLSearchParams, query: string, onChange: () => void): void {
    params.#list = parseForm(query);
    params.#onChange = onChange;
  }

  static serialise(params: URLSearchParams): string {
    return serialiseForm(params.#list);
  }

  constructor(init?: unknown) {
    this.#list = initialParameters(init);
  }

  get size(): number {
    return this.#list.length;
  }

  append(name: unknown, value: unknown): void {
    this.#list.push([usvArgument(name, 1), usvArgument(value, 2)]);
    this.#onChange?.();
  }

  delete(name: unknown, value?: unknown): void {
    const matches = matcher(name, value);
    this.#list = this.#list.filter((parameter) => !matches(parameter));
    this.#onChange?.();
  }

  get(name: unknown): string | null {
    return this.#list.find(matcher(name))?.[1] ?? null;
  }

  getAll(name: unknown): string[] {
    return this.#list.filter(matcher(name)).map((parameter) => parameter[1]);
  }

  has(name: unknown, value?: unknown): boolean {
    return this.#list.some(matcher(name, value));
  }

  set(name: unknown, value: unknown): void {
    const parameter: Parameter = [usvArgument(name, 1), usvArgument(value, 2)];
    this.#list = replacePair(this.#list, parameter);
    this.#onChange?.();
  }

  sort(): void {
    this.#list.sort((left, right) => (left[0] < right[0] ? -1 : left[0] > right[0] ? 1 : 0));
    this.#onChange?.();
  }

  entries(): object {
    return iterators.iterateEntries(this.#at);
  }

  keys(): object {
    return iterators.iterateKeys(this.#at);
  }

  values(): object {
    return iterators.iterateValues(this.#at);
  }

  forEach(callback: unknown, receiver?: unknown): void {
    iterators.visitPairs(this, this.#at, callback, receiver);
  }

  toString(): string {
    return serialiseForm(this.#list);
  }
}

defineInterface(URLSearchParams, { name: "URLSearchParams", aliases: [[Symbol.iterator, "entries"]] });

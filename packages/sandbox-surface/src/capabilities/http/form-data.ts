import { optionalText, storedText, textArgument } from "../../idl/convert.ts";
import { defineInterface } from "../../idl/interface.ts";
import { iterateEntries, iterateKeys, iterateValues, visitPairs, type Pair } from "../../idl/iterators.ts";
import { replacePair } from "../../idl/pairs.ts";
import { isObject } from "../../kernel/kernel.ts";
import { Blob, File } from "../blob/blob.ts";

export type Field = Pair<string | File>;

const nameArgument = (name: unknown): string => storedText(textArgument(name, 1));

function toField(name: unknown, value: unknown, filename: unknown): Field {
  const key = nameArgument(name);
  if (!Blob.is(value)) return [key, storedText(textArgument(value, 2, "File or Blob or string"))];
  if (File.is(value) && filename === undefined) return [key, value];
  // workerd names a nameless blob after its field.
  return [key, new File(Blob.contentOf(value), optionalText(filename) ?? key)];
}

export class FormData {
  #fields: Field[] = [];
  readonly #at = (index: number): Field | undefined => this.#fields[index];

  static is(value: unknown): value is FormData {
    return isObject(value) && #fields in value;
  }

  static of(fields: Field[]): FormData {
    const form = new FormData();
    form.#fields = fields;
    return form;
  }

  static fieldsOf(form: FormData): readonly Field[] {
    return form.#fields;
  }

  append(name: unknown, value: unknown, filename?: unknown): void {
    const field = toField(name, value, filename);
    this.#fields.push(field);
  }

  delete(name: unknown): void {
    const key = nameArgument(name);
    this.#fields = this.#fields.filter((field) => field[0] !== key);
  }

  get(name: unknown): Field[1] | null {
    return this.#named(name)[0] ?? null;
  }

  getAll(name: unknown): Field[1][] {
    return this.#named(name);
  }

  has(name: unknown): boolean {
    return this.#named(name).length > 0;
  }

  set(name: unknown, value: unknown, filename?: unknown): void {
    const field = toField(name, value, filename);
    this.#fields = replacePair(this.#fields, field);
  }

  entries(): object {
    return iterateEntries(this.#at);
  }

  keys(): object {
    return iterateKeys(this.#at);
  }

  values(): object {
    return iterateValues(this.#at);
  }

  forEach(callback: unknown, receiver?: unknown): void {
    visitPairs(this, this.#at, callback, receiver);
  }

  #named(name: unknown): Field[1][] {
    const key = nameArgument(name);
    return this.#fields.filter((field) => field[0] === key).map((field) => field[1]);
  }
}

defineInterface(FormData, { name: "FormData", aliases: [[Symbol.iterator, "entries"]] });

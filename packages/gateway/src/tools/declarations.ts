// JSON Schema as TypeScript, for a model to read. Whatever cannot be understood is `unknown`.
import { unescape } from "node:querystring";
import { isIdentifier } from "../names.ts";
import type { Tool } from "../servers/listing.ts";
import { isRecord, oneLine, shorten } from "../values.ts";

type Schema = Record<string, unknown>;

const deepest = 8;
/** References can make a small schema stand for an enormous type. */
const mostNodes = 2000;
const mostChoices = 60;
const longestPropertyNote = 300;
const longestToolNote = 2000;
const primitives = new Map(
  Object.entries({ string: "string", number: "number", integer: "number", boolean: "boolean", null: "null" }),
);

const comment = (text: string): string => `/** ${text.replaceAll("*/", "*\\/")} */`;
const keyOf = (name: string): string => (isIdentifier(name) && name !== "new" ? name : JSON.stringify(name));
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
/** In brackets, if it may have an operator outside its braces. */
const grouped = (type: string): string =>
  / [|&] /.test(type.replace(/\{[^]*\}/, "")) || /\} [|&] /.test(type) ? `(${type})` : type;

function union(types: readonly string[]): string {
  return types.length === 0 || types.includes("unknown") ? "unknown" : [...new Set(types)].join(" | ");
}

function noteOf(schema: unknown): string {
  if (!isRecord(schema)) return "";
  const description = typeof schema.description === "string" ? schema.description : "";
  const tags = ["default", "format", "minimum", "maximum"]
    // Generators give every integer the range of a double, which says nothing.
    .filter((tag) => schema[tag] != null && !(Math.abs(Number(schema[tag])) >= Number.MAX_SAFE_INTEGER))
    .map((tag) => `@${tag} ${shorten(JSON.stringify(schema[tag]), longestPropertyNote)}`);
  return oneLine([shorten(description, longestPropertyNote), ...tags].join(" "));
}

class TypeWriter {
  readonly #root: unknown;
  readonly #deepest: number;
  readonly #ancestors = new Set<Schema>();
  #nodes = 0;

  constructor(root: unknown, depth: number) {
    this.#root = root;
    this.#deepest = depth;
  }

  write(schema: unknown, depth: number): string {
    if (schema === false) return "never";
    if (!isRecord(schema) || this.#ancestors.has(schema)) return "unknown";
    if (++this.#nodes > mostNodes || this.#ancestors.size > 4 * deepest) return "unknown";
    this.#ancestors.add(schema);
    const writeAll = (list: unknown): string[] => listOf(list).map((inner) => this.write(inner, depth));
    const parts = [
      this.write(this.#resolve(schema.$ref), depth),
      this.#ownType(schema, depth),
      union(writeAll(schema.anyOf)),
      union(writeAll(schema.oneOf)),
      ...writeAll(schema.allOf),
    ].filter((part) => part !== "unknown");
    this.#ancestors.delete(schema);
    const type = parts.length > 1 ? parts.map(grouped).join(" & ") : (parts[0] ?? "unknown");
    return schema.nullable === true ? union([type, "null"]) : type;
  }

  #resolve(reference: unknown): unknown {
    if (typeof reference !== "string" || !/^#(?:\/|$)/.test(reference)) return undefined;
    let target = this.#root;
    for (const step of reference.split("/").slice(1)) {
      const key = unescape(step).replaceAll("~1", "/").replaceAll("~0", "~");
      target = Object.hasOwn(Object(target), key) ? (target as Schema)[key] : undefined;
    }
    return target;
  }

  #ownType(schema: Schema, depth: number): string {
    const choices = "const" in schema ? [schema.const] : listOf(schema.enum);
    if (choices.length > 0) {
      const shown = union(choices.slice(0, mostChoices).map((choice) => JSON.stringify(choice)));
      return choices.length > mostChoices ? `${shown} /* and ${choices.length - mostChoices} more */` : shown;
    }
    const implied = schema.properties ? "object" : schema.items ? "array" : undefined;
    return union(
      [schema.type ?? implied].flat().map((type) => {
        if (type === "object") return this.#objectType(schema, depth);
        return type === "array" ? this.#arrayType(schema, depth) : (primitives.get(type as string) ?? "unknown");
      }),
    );
  }

  #arrayType({ items, prefixItems }: Schema, depth: number): string {
    const fixed = listOf(prefixItems ?? items).map((item) => this.write(item, depth));
    const rest = `${grouped(this.write(items, depth))}[]`;
    if (fixed.length === 0) return rest;
    return `[${[...fixed, ...(isRecord(items) ? [`...${rest}`] : [])].join(", ")}]`;
  }

  #objectType({ properties, required, additionalProperties }: Schema, depth: number): string {
    const entries = Object.entries(isRecord(properties) ? properties : {});
    if (depth >= this.#deepest) return "object";
    if (entries.length === 0) {
      const isEmpty = additionalProperties === false || (depth === 0 && properties && !additionalProperties);
      return isEmpty ? "{}" : `Record<string, ${this.write(additionalProperties, depth)}>`;
    }
    const needed = new Set(listOf(required));
    const members = entries.flatMap(([name, inner]) => {
      const member = `${keyOf(name)}${needed.has(name) ? "" : "?"}: ${this.write(inner, depth + 1)};`;
      const note = this.#deepest > 1 ? noteOf(inner) : "";
      return note ? [comment(note), member] : [member];
    });
    const flat = members.join(" ");
    if (members.length === entries.length && !flat.includes("\n")) return `{ ${flat.slice(0, -1)} }`;
    return `{\n${indent(members.join("\n"))}\n}`;
  }
}

export const indent = (text: string): string => text.replace(/^(?=.)/gm, "  ");

/** The tool as a method of its server's namespace, with less detail if the whole would pass `length` characters. */
export function declare(tool: Tool, asks: boolean, length: number): string {
  const { identifier, description, inputSchema, outputSchema } = tool;
  const note = [
    shorten(description.trim(), Math.min(longestToolNote, length / 2)),
    asks ? "(Asks the user first.)" : "",
  ]
    .join(" ")
    .trim();
  let declaration = "";
  for (const depth of [deepest, 3, 2, 1, 0]) {
    const typeOf = (schema: unknown): string => new TypeWriter(schema, depth).write(schema, 0);
    const input = typeOf(inputSchema);
    const isOptional = isRecord(inputSchema) && listOf(inputSchema.required).length === 0 && !inputSchema.$ref;
    const parameter = input === "{}" ? "" : `args${isOptional ? "?" : ""}: ${input}`;
    declaration = `${note && `${comment(note)}\n`}${keyOf(identifier)}(${parameter}): Promise<${typeOf(outputSchema)}>;`;
    if (declaration.length <= length) break;
  }
  return declaration;
}

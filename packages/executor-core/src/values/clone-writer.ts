import type { Packed } from "../protocol/messages.ts";
import { checkSize, tooDeep, tooLarge, type ValueLimits } from "./bounds.ts";
import { ByteWriter, spanOf } from "./bytes.ts";
import { describeBuiltIn, refusalOf } from "./clone-built-ins.ts";
import { type ForeignValues, type SpecialKind, specialKey, specialOpening } from "./clone-format.ts";
import {
  charCodeAt,
  detach,
  getPrototypeOf,
  hasOwn,
  isArray,
  isObjectPrototype,
  isView,
  keys,
  Map,
  mapGet,
  mapSet,
  String,
  stringify,
  typedArrayName,
} from "./intrinsics.ts";

const bigintToString = detach(BigInt.prototype.toString);

class CloneWriter {
  readonly #limits: ValueLimits;
  readonly #foreign: ForeignValues;
  readonly #bytes = new ByteWriter();
  readonly #seen = new Map<object, number>();
  #objects = 0;
  /** Holes cost nothing to send, but whoever walks the array pays for each. */
  #holes = 0;
  #text = "";
  #chunk = "";

  constructor(limits: ValueLimits, foreign: ForeignValues) {
    this.#limits = limits;
    this.#foreign = foreign;
  }

  finish(): Packed {
    this.#flush();
    return checkSize({ text: this.#text, bytes: this.#bytes.finish() }, this.#limits);
  }

  write(value: unknown, depth: number): void {
    if (this.#chunk.length > 0x4000) this.#flush();
    if (typeof value === "string" || typeof value === "boolean" || value === null) {
      this.#chunk += stringify(value);
    } else if (typeof value === "number") {
      if (value - value === 0 && 1 / value !== -Infinity) this.#chunk += value;
      else this.#special("number", [value === 0 ? "-0" : String(value)], depth);
    } else if (value === undefined) {
      this.#special("undefined", [], depth);
    } else if (typeof value === "bigint") {
      this.#special("bigint", [bigintToString(value, 16)], depth);
    } else if (typeof value === "symbol") {
      throw this.#foreign.cloneError(`${String(value)} could not be cloned.`);
    } else {
      this.#object(value, depth + 1);
    }
  }

  /** Reading a character flattens the chunk; a rope of millions of pieces would outweigh the value. */
  #flush(): void {
    charCodeAt(this.#chunk, 0);
    this.#text += this.#chunk;
    this.#chunk = "";
    const size = this.#text.length + this.#bytes.size + this.#holes;
    if (size > this.#limits.valueBytes) throw tooLarge(size, this.#limits.valueBytes);
  }

  #object(value: object, depth: number): void {
    const earlier = mapGet(this.#seen, value);
    if (earlier !== undefined) return this.#special("again", [earlier], depth);
    if (depth > this.#limits.depth) throw tooDeep(this.#limits);
    mapSet(this.#seen, value, this.#objects++);

    if (isView(value)) {
      const { buffer, offset, size } = spanOf(value);
      return this.#special("view", [typedArrayName(value) ?? "DataView", offset, size, buffer], depth - 1);
    }
    const description = this.#foreign.describe(value);
    if (description !== undefined) return this.#special("foreign", [description], depth - 4);
    if (isArray(value)) return this.#array(value, depth);
    if (isObjectPrototype(getPrototypeOf(value))) return this.#record(value, depth);

    const builtIn = describeBuiltIn(value, this.#bytes);
    if (!builtIn) throw this.#foreign.cloneError(refusalOf(value));
    this.#special(builtIn.kind, builtIn.parts, depth);
  }

  #array(array: readonly unknown[], depth: number): void {
    const { length } = array;
    if (!isDense(array)) {
      this.#holes += length;
      return this.#properties("array", `,${length}`, array, depth);
    }
    this.#chunk += "[";
    for (let index = 0; index < length; index++) {
      if (index > 0) this.#chunk += ",";
      this.write(array[index], depth);
    }
    this.#chunk += "]";
  }

  #record(record: object, depth: number): void {
    if (hasOwn(record, specialKey)) return this.#properties("object", "", record, depth);
    const names = keys(record);
    this.#chunk += "{";
    for (let index = 0; index < names.length; index++) {
      const name = names[index] as keyof object;
      this.#chunk += `${index > 0 ? "," : ""}${stringify(name)}:`;
      this.write(record[name], depth);
    }
    this.#chunk += "}";
  }

  #properties(kind: SpecialKind, lead: string, owner: object, depth: number): void {
    const names = keys(owner);
    this.#chunk += `${specialOpening}"${kind}"${lead}`;
    for (let index = 0; index < names.length; index++) {
      const name = names[index] as keyof object;
      this.#chunk += `,${stringify(name)},`;
      this.write(owner[name], depth);
    }
    this.#chunk += "]}";
  }

  #special(kind: SpecialKind, parts: readonly unknown[], depth: number): void {
    this.#chunk += `${specialOpening}"${kind}"`;
    for (let index = 0; index < parts.length; index++) {
      this.#chunk += ",";
      this.write(parts[index], depth);
    }
    this.#chunk += "]}";
  }
}

/** Listing the keys of a long array would cost more memory than the array, so only its holes are looked for. */
function isDense(array: readonly unknown[]): boolean {
  const { length } = array;
  if (length <= 100_000) {
    const names = keys(array);
    return names.length === length && (length === 0 || names[length - 1] === String(length - 1));
  }
  for (let index = 0; index < length; index++) if (array[index] === undefined && !hasOwn(array, index)) return false;
  return true;
}

/**
 * Packs a value as workerd's RPC copies it: a structured clone that refuses instances of classes.
 * `wrapping` is the number of levels around the value proper, which do not count towards its depth.
 */
export function packClone(value: unknown, limits: ValueLimits, foreign: ForeignValues, wrapping = 0): Packed {
  const writer = new CloneWriter(limits, foreign);
  writer.write(value, -wrapping);
  return writer.finish();
}

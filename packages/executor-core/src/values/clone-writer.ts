import type { Packed } from "../protocol/messages.ts";
import { checkSize, recordKeys, Tally, tooDeep, tooLarge, type ValueLimits, weights } from "./bounds.ts";
import { ByteWriter, spanOf } from "./bytes.ts";
import { describeBuiltIn, refusalOf } from "./clone-built-ins.ts";
import { type ForeignWriter, type SpecialKind, specialKey, specialOpening } from "./clone-format.ts";
import {
  charCodeAt,
  detach,
  getPrototypeOf,
  hasOwn,
  isArray,
  isObject,
  isObjectPrototype,
  isView,
  keys,
  Map,
  mapGet,
  mapSet,
  String,
  stringify,
  typedArrayBuffer,
  typedArrayName,
  Uint8Array,
} from "./intrinsics.ts";

const bigintToString = detach(BigInt.prototype.toString);

class CloneWriter {
  readonly #limits: ValueLimits;
  readonly #foreign: ForeignWriter;
  readonly #tally: Tally;
  readonly #bytes = new ByteWriter();
  readonly #seen = new Map<object, number>();
  #objects = 0;
  /** Holes cost nothing to send, but whoever walks the array pays for each. */
  #holes = 0;
  #text = "";
  #chunk = "";

  constructor(limits: ValueLimits, foreign: ForeignWriter) {
    this.#limits = limits;
    this.#foreign = foreign;
    this.#tally = new Tally(limits.valueItems);
  }

  finish(): Packed {
    this.#flush();
    return checkSize({ text: this.#text, bytes: this.#bytes.finish() }, this.#limits);
  }

  /** Only this and the two that it calls last stay on the stack while nested data is written, and they are small. */
  write(value: unknown, depth: number): void {
    if (this.#chunk.length > 0x4000) this.#flush();
    if (!isObject(value) && typeof value !== "function") this.#primitive(value);
    else if (this.#uncommon(value, depth + 1)) return;
    else if (isArray(value)) this.#array(value, depth + 1);
    else this.#record(value, depth + 1);
  }

  #primitive(value: unknown): void {
    if (typeof value === "number") {
      if (value - value === 0 && 1 / value !== -Infinity) this.#chunk += value;
      else this.#special("number", [value === 0 ? "-0" : String(value)], 0);
    } else if (value === undefined) {
      this.#special("undefined", [], 0);
    } else if (typeof value === "bigint") {
      this.#special("bigint", [bigintToString(value, 16)], 0);
    } else if (typeof value === "symbol") {
      throw this.#foreign.cloneError(`${String(value)} could not be cloned.`);
    } else {
      if (typeof value === "string") this.#foresee(value.length, weights.string - 1);
      this.#chunk += stringify(value);
    }
  }

  /** Reading a character flattens the chunk; a rope of millions of pieces would outweigh the value. */
  #flush(): void {
    charCodeAt(this.#chunk, 0);
    this.#text += this.#chunk;
    this.#chunk = "";
    this.#foresee(0, 0);
  }

  /** Refuses what is sure not to fit, before it is written. */
  #foresee(bytes: number, items: number): void {
    const size = this.#text.length + this.#bytes.size + this.#holes + bytes;
    if (size > this.#limits.valueBytes) throw tooLarge(size, this.#limits.valueBytes);
    this.#tally.add(items);
  }

  /** Writes anything but a plain object or array that is met for the first time; returns whether it did. */
  #uncommon(value: object, depth: number): boolean {
    const earlier = mapGet(this.#seen, value);
    if (earlier !== undefined) return this.#special("again", [earlier], depth);
    if (depth > this.#limits.depth) throw tooDeep(this.#limits);
    mapSet(this.#seen, value, this.#objects++);
    this.#tally.add(weights.container);

    if (isView(value)) {
      const { buffer, offset, size } = spanOf(value);
      const name = typedArrayName(value) ?? "DataView";
      const whole = size === buffer.byteLength || this.#foreign.mayShare(buffer);
      this.#foresee(whole ? 0 : size, weights.buffer);
      const own = whole ? buffer : typedArrayBuffer(new Uint8Array(new Uint8Array(buffer, offset, size)));
      return this.#special("view", [name, whole ? offset : 0, size, own], depth - 1);
    }
    const description = this.#foreign.describe(value, this.#tally);
    // The levels of a description are ours, not the value's.
    if (description !== undefined) return this.#special("foreign", [description], depth - 4);
    if (isArray(value)) {
      if (isDense(value)) return false;
      this.#holes += value.length;
      this.#foresee(0, 0);
      return this.#properties("array", `,${value.length}`, value, depth);
    }
    if (isObjectPrototype(getPrototypeOf(value))) {
      return hasOwn(value, specialKey) && this.#properties("object", "", value, depth);
    }
    const builtIn = describeBuiltIn(value, this.#bytes, this.#foreign.wholeErrors);
    if (!builtIn) throw this.#foreign.cloneError(refusalOf(value));
    return this.#special(builtIn.kind, builtIn.parts, depth);
  }

  #array(array: readonly unknown[], depth: number): void {
    const { length } = array;
    this.#foresee(length, length);
    this.#chunk += "[";
    for (let index = 0; index < length; index++) {
      if (index > 0) this.#chunk += ",";
      this.write(array[index], depth);
    }
    this.#chunk += "]";
  }

  #record(record: object, depth: number): void {
    const names = keys(record);
    this.#tally.add(names.length * (names.length > recordKeys ? weights.tableKey : 1));
    this.#chunk += "{";
    for (let index = 0; index < names.length; index++) {
      const name = names[index] as keyof object;
      this.#chunk += `${index > 0 ? "," : ""}${stringify(name)}:`;
      this.write(record[name], depth);
    }
    this.#chunk += "}";
  }

  #properties(kind: SpecialKind, lead: string, owner: object, depth: number): true {
    const names = keys(owner);
    this.#tally.add(names.length * weights.tableKey);
    this.#chunk += `${specialOpening}"${kind}"${lead}`;
    for (let index = 0; index < names.length; index++) {
      const name = names[index] as keyof object;
      this.#chunk += `,${stringify(name)},`;
      this.write(owner[name], depth);
    }
    this.#chunk += "]}";
    return true;
  }

  #special(kind: SpecialKind, parts: readonly unknown[], depth: number): true {
    this.#tally.add(weights.container + parts.length * (kind === "map" || kind === "set" ? weights.entry : 1));
    this.#chunk += `${specialOpening}"${kind}"`;
    for (let index = 0; index < parts.length; index++) {
      this.#chunk += ",";
      this.write(parts[index], depth);
    }
    this.#chunk += "]}";
    return true;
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
export function packClone(value: unknown, limits: ValueLimits, foreign: ForeignWriter, wrapping = 0): Packed {
  const writer = new CloneWriter(limits, foreign);
  writer.write(value, -wrapping);
  return writer.finish();
}

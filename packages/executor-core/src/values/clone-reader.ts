import type { Packed } from "../protocol/messages.ts";
import { type Tally, weights } from "./bounds.ts";
import { ByteReader } from "./bytes.ts";
import { errorClasses, type ForeignReader, malformed, type SpecialKind, specialKey } from "./clone-format.ts";
import {
  ArrayBuffer,
  bufferSize,
  define,
  detach,
  Error,
  hasOwn,
  includes,
  isArray,
  isObject,
  keys,
  Map,
  mapSet,
  Object,
  Set,
  typedArrayBuffer,
  typedArraySet,
  Uint8Array,
} from "./intrinsics.ts";

interface ViewClass {
  new (buffer: ArrayBuffer, offset: number, length: number): ArrayBufferView;
  readonly BYTES_PER_ELEMENT?: number;
}

const { AggregateError, BigInt, Date, Number, RegExp } = globalThis;
const setAdd = detach(Set.prototype.add);

const viewClasses: Readonly<Record<string, ViewClass | undefined>> = {
  __proto__: null as never,
  BigInt64Array,
  BigUint64Array,
  DataView,
  // Hosts before Node 24 have none.
  Float16Array: globalThis.Float16Array,
  Float32Array,
  Float64Array,
  Int8Array,
  Int16Array,
  Int32Array,
  Uint8Array,
  Uint8ClampedArray,
  Uint16Array,
  Uint32Array,
};

/** Members that one step reads. A key can be costly: those of one `Set` may all have the same hash. */
const stepMembers = 128;
/** V8 allocates room for every hole of an array up to this long. */
const longestDense = 1024;

const asString = (part: unknown): string => (typeof part === "string" ? part : malformed());
const asNumber = (part: unknown): number => (typeof part === "number" ? part : malformed());

/** An object whose members are being read, each in its place. */
interface Open {
  readonly parent: Open | undefined;
  readonly members: Record<PropertyKey, unknown>;
  /** The keys of `members`; none for a list. */
  readonly names: readonly string[] | undefined;
  readonly end: number;
  at: number;
  /** Told of each member that has been read. */
  readonly took: ((index: number) => void) | undefined;
  /** Gives the value, once all have been. */
  readonly finish: (() => unknown) | undefined;
}

/**
 * Rebuilds a clone in place, a step at a time, so that the host can let its event loop turn in between.
 * Its text is untrusted: anything that the writer would not have written throws.
 */
export class CloneReader {
  readonly #root: unknown[];
  readonly #foreign: ForeignReader;
  readonly #tally: Tally;
  readonly #bytes: ByteReader;
  readonly #objects: unknown[] = [];
  #open: Open | undefined;

  /** `tree` is the parsed text. */
  constructor(tree: unknown, { bytes }: Packed, foreign: ForeignReader, tally: Tally) {
    this.#root = [tree];
    this.#foreign = foreign;
    this.#tally = tally;
    this.#bytes = new ByteReader(bytes);
    this.#enter(this.#root, 0, undefined, undefined);
  }

  get value(): unknown {
    return this.#root[0];
  }

  /** Gives whether there is more to do. */
  step(): boolean {
    for (let left = stepMembers, open = this.#open; open && left > 0; open = this.#open, left--) {
      if (open.at >= open.end) {
        this.#open = open.parent;
        if (open.parent) this.#put(open.parent, open.finish ? open.finish() : open.members);
        continue;
      }
      const member = open.members[open.names ? open.names[open.at]! : open.at];
      if (isObject(member)) this.#begin(member);
      else this.#advance(open);
    }
    return this.#open !== undefined;
  }

  #put(open: Open, value: unknown): void {
    // JSON.parse made each key an own property, `__proto__` too, so assigning runs no setter.
    open.members[open.names ? open.names[open.at]! : open.at] = value;
    this.#advance(open);
  }

  #advance(open: Open): void {
    open.took?.(open.at);
    open.at++;
  }

  #enter(members: object, at: number, took: Open["took"], finish: Open["finish"]): void {
    const names = isArray(members) ? undefined : keys(members);
    const end = (names ?? (members as unknown[])).length;
    this.#open = { parent: this.#open, members: members as Open["members"], names, end, at, took, finish };
  }

  #begin(node: Record<PropertyKey, unknown>): void {
    if (!hasOwn(node, specialKey)) return this.#enter(this.#keep(node), 0, undefined, undefined);
    const parts = node[specialKey];
    if (!isArray(parts)) malformed();
    const first: unknown = parts[1];
    switch (parts[0] as SpecialKind) {
      case "undefined":
        return this.#leaf(undefined);
      case "number":
        return this.#leaf(Number(asString(first)));
      case "bigint": {
        // Hexadecimal, because reading decimal digits takes more than linear time.
        const digits = asString(first);
        return this.#leaf(digits[0] === "-" ? -BigInt(`0x${digits.slice(1)}`) : BigInt(`0x${digits}`));
      }
      case "again":
        return this.#leaf(this.#objects[asNumber(first)] ?? malformed());
      case "regexp":
        return this.#leaf(this.#keep(this.#regExp(asString(first), asString(parts[2]))));
      case "buffer":
        return this.#leaf(this.#keep(this.#buffer(parts)));
      case "object":
        return this.#properties({}, parts, 1);
      case "array":
        return this.#properties(this.#sparseArray(asNumber(first)), parts, 2);
      case "error":
        return this.#properties(this.#error(parts), parts, 4);
      case "map":
        return this.#pairs(new Map(), parts, 1, (map, key, value) => {
          this.#tally.add(weights.entry);
          mapSet(map, key, value);
        });
      case "set": {
        const set = this.#keep(new Set());
        this.#tally.add(parts.length * weights.entry);
        return this.#enter(
          parts,
          1,
          (at) => setAdd(set, parts[at]),
          () => set,
        );
      }
      case "boxed":
        return this.#afterParts(parts, () => Object(parts[1]));
      case "date":
        return this.#afterParts(parts, () => new Date(asNumber(parts[1])));
      case "view":
        return this.#afterParts(parts, () => this.#view(parts));
      case "foreign":
        return this.#afterParts(parts, () => this.#foreign.revive(parts[1], this.#tally));
      default:
        return malformed();
    }
  }

  #leaf(value: unknown): void {
    this.#put(this.#open!, value);
  }

  #keep<T>(value: T): T {
    this.#objects[this.#objects.length] = value;
    return value;
  }

  /** For an object that takes its number before its parts do, but can be made only after them. */
  #afterParts(parts: unknown[], make: () => unknown): void {
    const number = this.#objects.length;
    this.#keep(undefined);
    this.#enter(parts, 1, undefined, () => (this.#objects[number] = make()));
  }

  #pairs<T>(owner: T, parts: unknown[], start: number, add: (owner: T, key: unknown, value: unknown) => void): void {
    this.#keep(owner);
    const took = (at: number): void => {
      if ((at - start) % 2 === 1) add(owner, parts[at - 1], parts[at]);
    };
    this.#enter(parts, start, took, () => owner);
  }

  #properties(owner: object, parts: unknown[], start: number): void {
    this.#pairs(owner, parts, start, (_, key, value) => {
      this.#tally.add(weights.tableKey);
      define(owner, asString(key), value);
    });
  }

  /** Going by way of a far index keeps V8 from allocating room for every hole. */
  #sparseArray(length: number): unknown[] {
    const array: unknown[] = [];
    if (length > longestDense) array[0xfffffffe] = undefined;
    else if (length > 0) this.#tally.add(length);
    array.length = length;
    return array;
  }

  /** V8 builds the sets of a Unicode pattern as it reads it, which takes hundreds of times as long. */
  #regExp(source: string, flags: string): RegExp {
    const itemsEach = includes(flags, "v") ? 4000 : includes(flags, "u") ? 400 : 10;
    this.#tally.add(weights.error + source.length * itemsEach);
    return new RegExp(source, flags);
  }

  #error(parts: readonly unknown[]): Error {
    this.#tally.add(weights.error);
    const name = asString(parts[1]);
    const message = typeof parts[2] === "string" ? parts[2] : undefined;
    const whole = parts[3] === true;
    const error =
      whole && name === "AggregateError" ? new AggregateError([], message) : new (errorClasses[name] ?? Error)(message);
    if (whole && error.name !== name) define(error, "name", name);
    // As in workerd, a stack never crosses.
    error.stack = error.message === "" ? error.name : `${error.name}: ${error.message}`;
    return error;
  }

  #buffer(parts: readonly unknown[]): ArrayBuffer {
    this.#tally.add(weights.buffer);
    const size = asNumber(parts[2]);
    const bytes = this.#bytes.take(asNumber(parts[1]), size);
    if (parts.length < 4) return typedArrayBuffer(bytes);
    // A resizable buffer reserves its maximum, so the room to grow is bounded by the bytes that were really sent.
    // It also takes pages and a mapping of its own, of which a process has only so many.
    this.#tally.add(weights.web);
    const most = asNumber(parts[3]);
    const bound = 2 * size + 0x10000;
    const buffer = new ArrayBuffer(size, { maxByteLength: most < bound ? most : bound });
    typedArraySet(new Uint8Array(buffer), bytes);
    return buffer;
  }

  #view(parts: readonly unknown[]): ArrayBufferView {
    const View = viewClasses[asString(parts[1])] ?? malformed();
    const buffer = parts[4] as ArrayBuffer;
    // Throws for anything but a buffer, from which a typed array would allocate instead.
    bufferSize(buffer);
    this.#foreign.arrived(buffer);
    return new View(buffer, asNumber(parts[2]), asNumber(parts[3]) / (View.BYTES_PER_ELEMENT ?? 1));
  }
}

import type { Packed } from "../protocol/messages.ts";
import { ByteReader } from "./bytes.ts";
import { errorClasses, type SpecialKind, specialKey, specialOpening } from "./clone-format.ts";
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
  parse,
  Set,
  typedArrayBuffer,
  typedArraySet,
  TypeError,
  Uint8Array,
} from "./intrinsics.ts";

/** Makes a foreign value from the data that stands for it. */
type Revive = (description: unknown) => unknown;

/** Told of each buffer that a view was made on. */
type Arrived = ((buffer: ArrayBuffer) => void) | undefined;

interface ViewClass {
  new (buffer: ArrayBuffer, offset: number, length: number): ArrayBufferView;
  readonly BYTES_PER_ELEMENT?: number;
}

const { BigInt, Date, Number, RegExp } = globalThis;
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

function malformed(): never {
  throw new TypeError("Unable to deserialize cloned data.");
}

const asString = (part: unknown): string => (typeof part === "string" ? part : malformed());
const asNumber = (part: unknown): number => (typeof part === "number" ? part : malformed());

/** Rebuilds a clone in place. Its text is untrusted: anything that the writer would not have written throws. */
class CloneReader {
  readonly #revive: Revive;
  readonly #arrived: Arrived;
  readonly #bytes: ByteReader;
  readonly #objects: unknown[] = [];

  constructor(bytes: Uint8Array | undefined, revive: Revive, arrived: Arrived) {
    this.#bytes = new ByteReader(bytes);
    this.#revive = revive;
    this.#arrived = arrived;
  }

  read(node: unknown): unknown {
    if (!isObject(node)) return node;
    if (hasOwn(node, specialKey)) {
      const parts = node[specialKey];
      return isArray(parts) ? this.#special(parts) : malformed();
    }
    this.#keep(node);
    if (isArray(node)) {
      for (let index = 0; index < node.length; index++) node[index] = this.read(node[index]);
    } else {
      const names = keys(node);
      // JSON.parse made each key an own property, `__proto__` too, so assigning runs no setter.
      for (let index = 0; index < names.length; index++) node[names[index]!] = this.read(node[names[index]!]);
    }
    return node;
  }

  #keep<T>(value: T): T {
    this.#objects[this.#objects.length] = value;
    return value;
  }

  /** For an object that takes its number before its parts do, but can be made only after them. */
  #keepLater(make: () => unknown): unknown {
    const number = this.#objects.length;
    this.#keep(undefined);
    return (this.#objects[number] = make());
  }

  #special(parts: readonly unknown[]): unknown {
    const first = parts[1];
    switch (parts[0] as SpecialKind) {
      case "undefined":
        return undefined;
      case "number":
        return Number(asString(first));
      case "bigint":
        // Hexadecimal, because reading decimal digits takes more than linear time.
        return asString(first)[0] === "-" ? -BigInt(`0x${asString(first).slice(1)}`) : BigInt(`0x${asString(first)}`);
      case "again":
        return this.#objects[asNumber(first)] ?? malformed();
      case "object":
        return this.#properties(this.#keep({}), parts, 1);
      case "array":
        return this.#properties(this.#keep(sparseArray(asNumber(first))), parts, 2);
      case "boxed":
        return this.#keepLater(() => Object(this.read(first)));
      case "date":
        return this.#keep(new Date(asNumber(this.read(first))));
      case "regexp":
        return this.#keep(new RegExp(asString(first), asString(parts[2])));
      case "map": {
        const map = this.#keep(new Map());
        for (let at = 1; at < parts.length; at += 2) mapSet(map, this.read(parts[at]), this.read(parts[at + 1]));
        return map;
      }
      case "set": {
        const set = this.#keep(new Set());
        for (let at = 1; at < parts.length; at++) setAdd(set, this.read(parts[at]));
        return set;
      }
      case "error":
        return this.#error(parts);
      case "buffer":
        return this.#keep(this.#buffer(parts));
      case "view":
        return this.#keepLater(() => this.#view(parts));
      case "foreign":
        return this.#keepLater(() => this.#revive(this.read(first)));
      default:
        return malformed();
    }
  }

  #properties(owner: object, parts: readonly unknown[], start: number): object {
    for (let at = start; at < parts.length; at += 2) define(owner, asString(parts[at]), this.read(parts[at + 1]));
    return owner;
  }

  #error(parts: readonly unknown[]): Error {
    const ErrorClass = errorClasses[asString(parts[1])] ?? Error;
    const error = this.#keep(typeof parts[2] === "string" ? new ErrorClass(parts[2]) : new ErrorClass());
    // As in workerd, a stack never crosses.
    error.stack = error.message === "" ? error.name : `${error.name}: ${error.message}`;
    if (parts.length > 3) define(error, "cause", this.read(parts[3]));
    return error;
  }

  #buffer(parts: readonly unknown[]): ArrayBuffer {
    const size = asNumber(parts[2]);
    const bytes = this.#bytes.take(asNumber(parts[1]), size);
    if (parts.length < 4) return typedArrayBuffer(bytes);
    // A resizable buffer reserves its maximum, so the room to grow is bounded by the bytes that were really sent.
    const most = asNumber(parts[3]);
    const bound = 2 * size + 0x10000;
    const buffer = new ArrayBuffer(size, { maxByteLength: most < bound ? most : bound });
    typedArraySet(new Uint8Array(buffer), bytes);
    return buffer;
  }

  #view(parts: readonly unknown[]): ArrayBufferView {
    const View = viewClasses[asString(parts[1])] ?? malformed();
    const buffer = this.read(parts[4]) as ArrayBuffer;
    // Throws for anything but a buffer, from which a typed array would allocate instead.
    bufferSize(buffer);
    this.#arrived?.(buffer);
    return new View(buffer, asNumber(parts[2]), asNumber(parts[3]) / (View.BYTES_PER_ELEMENT ?? 1));
  }
}

/** Going by way of a far index keeps V8 from allocating room for every hole. */
function sparseArray(length: number): unknown[] {
  const array: unknown[] = [];
  if (length > 1024) array[0xfffffffe] = undefined;
  array.length = length;
  return array;
}

export function unpackClone({ text, bytes }: Packed, revive: Revive = malformed, arrived?: Arrived): unknown {
  const tree: unknown = parse(text);
  return includes(text, specialOpening) ? new CloneReader(bytes, revive, arrived).read(tree) : tree;
}

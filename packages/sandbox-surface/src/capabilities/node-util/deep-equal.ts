import { viewBytes } from "../../idl/bytes.ts";
import { namedKeys } from "../node-buffer/bounds.ts";
import { compareBytes } from "../node-buffer/search.ts";

/** `shape` is strict but ignores prototypes. */
export type Strictness = "strict" | "shape" | "loose";

const { toString, propertyIsEnumerable } = Object.prototype;
const NO_BYTES = new Uint8Array(0);
const boxes = [Number, String, Boolean, BigInt, Symbol];

/** The primitive inside a wrapper, whatever its prototype has been changed to. */
function unboxed(value: object): unknown {
  if (toString.call(value) === "[object Object]" && !(Symbol.toStringTag in value)) return undefined;
  for (const { prototype } of boxes) {
    try {
      return Reflect.apply(prototype.valueOf, value, []);
    } catch {}
  }
  return undefined;
}

/** Pairs each item of one list with an equal item of the other. Lists in the same order take one pass. */
function sameItems<Item>(first: Item[], second: Item[], equal: (a: Item, b: Item) => boolean): boolean {
  const unmatched = second.toReversed();
  return first.every((item) => {
    const index = unmatched.findLastIndex((candidate) => equal(item, candidate));
    return index >= 0 && unmatched.splice(index, 1).length > 0;
  });
}

class Comparison {
  readonly #strictness: Strictness;
  /** The objects being compared on each side, by depth: two cycles are equal if they lead back equally far. */
  readonly #paths = [new Map<object, number>(), new Map<object, number>()] as const;

  constructor(strictness: Strictness) {
    this.#strictness = strictness;
  }

  readonly equal = (a: unknown, b: unknown): boolean => {
    if (Object.is(a, b)) return true;
    const isObjectA = typeof a === "object" && a !== null;
    const isObjectB = typeof b === "object" && b !== null;
    // oxlint-disable-next-line eqeqeq -- this is the loose comparison
    if (!isObjectA || !isObjectB) return this.#strictness === "loose" && !isObjectA && !isObjectB && a == b;
    if (this.#strictness === "strict" && Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
    if (toString.call(a) !== toString.call(b)) return false;
    const [pathA, pathB] = this.#paths;
    if (pathA.has(a) && pathB.has(b)) return pathA.get(a) === pathB.get(b);
    const depth = Math.max(pathA.size, pathB.size);
    pathA.set(a, depth);
    pathB.set(b, depth);
    const result = this.#sameContents(a, b) && this.#sameProperties(a, b);
    pathA.delete(a);
    pathB.delete(b);
    return result;
  };

  #sameContents(a: object, b: object): boolean {
    if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length;
    if (a instanceof Date) return b instanceof Date && a.getTime() === b.getTime();
    if (a instanceof RegExp) return b instanceof RegExp && String(a) === String(b) && a.lastIndex === b.lastIndex;
    if (a instanceof Error) return b instanceof Error && a.message === b.message && a.name === b.name;
    if (ArrayBuffer.isView(a) || toString.call(a).endsWith("ArrayBuffer]"))
      return compareBytes(viewBytes(a) ?? NO_BYTES, viewBytes(b) ?? NO_BYTES) === 0;
    if (a instanceof Set) {
      if (!(b instanceof Set) || a.size !== b.size) return false;
      return sameItems(
        [...a].filter((item) => !b.has(item)),
        [...b].filter((item) => !a.has(item)),
        this.equal,
      );
    }
    if (a instanceof Map) {
      if (!(b instanceof Map) || a.size !== b.size) return false;
      const differing = new Set([...a.keys()].filter((key) => !b.has(key) || !this.equal(a.get(key), b.get(key))));
      const entries = (map: Map<unknown, unknown>): unknown[] =>
        [...map].filter(([key]) => differing.has(key) || !a.has(key));
      return sameItems(entries(a), entries(b), this.equal);
    }
    return Object.is(unboxed(a), unboxed(b));
  }

  #keys(value: object): PropertyKey[] {
    const names = ArrayBuffer.isView(value) ? namedKeys(value) : Object.keys(value);
    if (this.#strictness === "loose") return names;
    return [...names, ...Object.getOwnPropertySymbols(value).filter((key) => propertyIsEnumerable.call(value, key))];
  }

  #sameProperties(a: object, b: object): boolean {
    const keys = this.#keys(a);
    return (
      keys.length === this.#keys(b).length &&
      keys.every((key) => propertyIsEnumerable.call(b, key) && this.equal(Reflect.get(a, key), Reflect.get(b, key)))
    );
  }
}

export function deepEqual(a: unknown, b: unknown, strictness: Strictness = "strict"): boolean {
  return new Comparison(strictness).equal(a, b);
}

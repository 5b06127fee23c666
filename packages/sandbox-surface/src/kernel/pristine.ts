import {
  apply,
  define,
  defineValue,
  deleteProperty,
  getOwnPropertyDescriptor,
  getPrototypeOf,
  ownKeys,
} from "./primordials.ts";

const { prototype: objectPrototype } = Object;
const { prototype: arrayPrototype } = Array;
const objectKeys = ownKeys(objectPrototype);
const arrayKeys = ownKeys(arrayPrototype);
const { includes } = arrayPrototype;

let inside = false;

/** A property as the program left it; without a descriptor if it deleted it. */
interface Change {
  readonly holder: object;
  readonly key: PropertyKey;
  readonly descriptor: PropertyDescriptor | undefined;
  readonly next: Change | undefined;
}

interface Original {
  readonly holder: object;
  readonly key: PropertyKey;
  readonly value: unknown;
  readonly next: Original | undefined;
}

let originals: Original | undefined;

/**
 * Notes the methods that are used as the most common globals load, so that they load alike before a program has run
 * and after. Noting every built-in would slow each boot. A test keeps the list whole.
 */
export function noteOriginals(): void {
  const note = (holder: object, ...keys: PropertyKey[]): void => {
    for (const key of keys) originals = { holder, key, value: holder[key as keyof object], next: originals };
  };
  note(Object, "create", "defineProperty", "entries", "freeze", "getOwnPropertyDescriptor", "getPrototypeOf");
  note(Reflect, "deleteProperty", "get", "ownKeys");
  note(JSON, "parse", "stringify");
  note(String, "fromCharCode");
  note(Symbol, "for");
  note(Function.prototype, "bind");
  note(WeakMap.prototype, "set");
  note(WeakSet.prototype, "add");
  note(Array.prototype, Symbol.iterator);
  note(getPrototypeOf([].values()), "next");
}

function restoreOriginals(): Change | undefined {
  let next: Change | undefined;
  for (let original = originals; original; original = original.next) {
    const { holder, key, value } = original;
    const descriptor = getOwnPropertyDescriptor(holder, key);
    if (descriptor?.value === value) continue;
    defineValue(holder, key, value, false);
    next = { holder, key, descriptor, next };
  }
  return next;
}

function removeAdditions(holder: object, original: PropertyKey[], next: Change | undefined): Change | undefined {
  const keys = ownKeys(holder);
  if (keys.length === original.length) return next;
  for (let index = keys.length - 1; index >= 0; index--) {
    const key = keys[index]!;
    if (apply(includes, original, [key])) continue;
    const descriptor = getOwnPropertyDescriptor(holder, key)!;
    if (deleteProperty(holder, key)) next = { holder, key, descriptor, next };
  }
  return next;
}

/** Libraries build descriptors and walk with `for...in` as they load, so the program's changes step aside. */
export function withPristinePrototypes<T>(task: () => T): T {
  if (inside) return task();
  let changed = removeAdditions(objectPrototype, objectKeys, restoreOriginals());
  changed = removeAdditions(arrayPrototype, arrayKeys, changed);
  try {
    inside = true;
    return task();
  } finally {
    inside = false;
    for (; changed; changed = changed.next) {
      if (changed.descriptor) define(changed.holder, changed.key, changed.descriptor);
      else deleteProperty(changed.holder, changed.key);
    }
  }
}

import { define, deleteProperty, getOwnPropertyDescriptor, ownKeys } from "./primordials.ts";

const objectKeys = ownKeys(Object.prototype);
const arrayKeys = ownKeys(Array.prototype);

let inside = false;

interface Addition {
  readonly holder: object;
  readonly key: PropertyKey;
  readonly descriptor: PropertyDescriptor;
  readonly next: Addition | undefined;
}

function removeAdditions(holder: object, original: PropertyKey[], next: Addition | undefined): Addition | undefined {
  const keys = ownKeys(holder);
  if (keys.length === original.length) return next;
  for (let index = keys.length - 1; index >= 0; index--) {
    const key = keys[index]!;
    if (original.includes(key)) continue;
    const descriptor = getOwnPropertyDescriptor(holder, key)!;
    if (deleteProperty(holder, key)) next = { holder, key, descriptor, next };
  }
  return next;
}

/** Libraries build descriptors and walk with `for...in` as they load, so the program's additions step aside. */
export function withPristinePrototypes<T>(task: () => T): T {
  if (inside) return task();
  let added = removeAdditions(Array.prototype, arrayKeys, removeAdditions(Object.prototype, objectKeys, undefined));
  try {
    inside = true;
    return task();
  } finally {
    inside = false;
    for (; added; added = added.next) define(added.holder, added.key, added.descriptor);
  }
}

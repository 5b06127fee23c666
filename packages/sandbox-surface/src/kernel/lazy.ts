import { markNative } from "./native.ts";
import {
  apply,
  defineProperty,
  defineValue,
  getOwnPropertyDescriptor,
  hasOwn,
  isObject,
  ownKeys,
} from "./primordials.ts";

const lazyHolders: object[] = [];

/** Defines what looks like a plain value, but is computed when first read. */
export function defineLazy<K extends PropertyKey>(
  holder: object,
  key: K,
  compute: (key: K) => unknown,
  enumerable = true,
): void {
  if (!lazyHolders.includes(holder)) lazyHolders.push(holder);
  // One closure serves as getter and setter, which halves what boot allocates.
  function accessor(this: object, assigned?: unknown): unknown {
    if (arguments.length > 0) return defineValue(this, key, assigned, this !== holder || enumerable);
    const value = compute(key);
    if (getOwnPropertyDescriptor(holder, key)?.get === accessor) defineValue(holder, key, value, enumerable);
    return value;
  }
  const descriptor = { __proto__: null, get: accessor, set: accessor, enumerable, configurable: true };
  defineProperty(holder, key, descriptor);
}

function materialise(holder: unknown, key: unknown): void {
  if (!lazyHolders.includes(holder as object) || isObject(key)) return;
  const descriptor = getOwnPropertyDescriptor(holder as object, key as PropertyKey);
  if (descriptor && hasOwn(descriptor, "get") && descriptor.get && descriptor.get === descriptor.set) {
    apply(descriptor.get, holder, []);
  }
}

/** Makes reflection see values where `defineLazy` left accessors. */
export function hideLaziness(): void {
  const { getOwnPropertyDescriptor: describe, getOwnPropertyDescriptors: describeAll } = Object;
  const replacements = {
    getOwnPropertyDescriptor(target: unknown, key: PropertyKey) {
      materialise(target, key);
      return describe(target, key);
    },
    getOwnPropertyDescriptors<T>(target: T) {
      if (lazyHolders.includes(target as object)) for (const key of ownKeys(target as object)) materialise(target, key);
      return describeAll(target);
    },
  };
  const reflection = {
    getOwnPropertyDescriptor(target: object, key: PropertyKey) {
      materialise(target, key);
      return getOwnPropertyDescriptor(target, key);
    },
  };
  Object.getOwnPropertyDescriptor = markNative(replacements.getOwnPropertyDescriptor, "getOwnPropertyDescriptor");
  Object.getOwnPropertyDescriptors = markNative(replacements.getOwnPropertyDescriptors, "getOwnPropertyDescriptors");
  Reflect.getOwnPropertyDescriptor = markNative(reflection.getOwnPropertyDescriptor, "getOwnPropertyDescriptor");
}

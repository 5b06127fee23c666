import { disguise } from "./native.ts";
import {
  apply,
  defineProperty,
  defineValue,
  getOwnPropertyDescriptor,
  hasOwn,
  isObject,
  getPrototypeOf,
  ownKeys,
  type Callable,
} from "./primordials.ts";

const holders = new WeakSet<object>();
let latestHolder: object | undefined;
/** Reused, since boot defines a hundred of them. */
const lazyDescriptor: PropertyDescriptor = { __proto__: null, configurable: true } as PropertyDescriptor;
const { has } = WeakSet.prototype;
const isHolder = (value: unknown): value is object => apply(has, holders, [value]);

/** Defines what looks like a plain value, but is computed when first read. */
export function defineLazy<K extends PropertyKey>(
  holder: object,
  key: K,
  compute: (key: K) => unknown,
  enumerable = true,
): void {
  if (holder !== latestHolder) holders.add((latestHolder = holder));
  let computed: { value: unknown } | undefined;
  // One closure serves as getter and setter, which halves what boot allocates.
  function accessor(this: object, assigned?: unknown): unknown {
    if (arguments.length > 0) return defineValue(this, key, assigned, this !== holder || enumerable);
    // Remembered, because a frozen holder keeps the accessor.
    const { value } = (computed ??= { value: compute(key) });
    if (getOwnPropertyDescriptor(holder, key)?.get === accessor) defineValue(holder, key, value, enumerable);
    return value;
  }
  lazyDescriptor.get = lazyDescriptor.set = accessor;
  lazyDescriptor.enumerable = enumerable;
  defineProperty(holder, key, lazyDescriptor);
}

function materialise(holder: unknown, key: unknown): void {
  if (!isHolder(holder) || isObject(key)) return;
  const descriptor = getOwnPropertyDescriptor(holder, key as PropertyKey);
  if (descriptor && hasOwn(descriptor, "get") && descriptor.get && descriptor.get === descriptor.set) {
    apply(descriptor.get, holder, []);
  }
}

/** Replaces a reflective method with one that first computes the lazy values it is about to look at. */
function intercept(
  owner: object,
  name: string,
  prepare: (receiver: unknown, first: unknown, second: unknown) => void,
): void {
  const original = (owner as Record<string, Callable>)[name]!;
  const { method } = {
    method(this: unknown, first: unknown, second: unknown): unknown {
      prepare(this, first, second);
      return apply(original, this, arguments);
    },
  };
  (owner as Record<string, Callable>)[name] = disguise(method, name, original.length);
}

/** Makes reflection see values where `defineLazy` left accessors. */
export function hideLaziness(): void {
  const byKey = (_: unknown, target: unknown, key: unknown): void => materialise(target, key);
  intercept(Object, "getOwnPropertyDescriptor", byKey);
  intercept(Object, "defineProperty", byKey);
  intercept(Reflect, "getOwnPropertyDescriptor", byKey);
  intercept(Reflect, "defineProperty", byKey);
  intercept(Object, "getOwnPropertyDescriptors", (_, target) => {
    if (isHolder(target)) for (const key of ownKeys(target)) materialise(target, key);
  });
  const alongChain = (receiver: unknown, key: unknown): void => {
    for (let holder = receiver; isObject(holder); holder = getPrototypeOf(holder)) materialise(holder, key);
  };
  intercept(Object.prototype, "__lookupGetter__", alongChain);
  intercept(Object.prototype, "__lookupSetter__", alongChain);
}

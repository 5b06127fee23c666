import { markNative } from "./native.ts";
import {
  apply,
  defineProperty,
  defineValue,
  getOwnPropertyDescriptor,
  hasOwn,
  isObject,
  getPrototypeOf,
  ownKeys,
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

function materialiseAlongChain(receiver: unknown, key: unknown): void {
  for (let holder = receiver; isObject(holder); holder = getPrototypeOf(holder)) materialise(holder, key);
}

type Reflective = Record<string, (...args: unknown[]) => unknown>;

/** Literal methods already have their names and lengths, which are slow to set. */
function replace(owner: Reflective, methods: Reflective): void {
  for (const name in methods) owner[name] = markNative(methods[name]!, name);
}

function hideFrom(owner: Reflective): void {
  const { getOwnPropertyDescriptor: describe, defineProperty: redefine } = owner;
  replace(owner, {
    getOwnPropertyDescriptor(target, key) {
      materialise(target, key);
      return describe!(target, key);
    },
    defineProperty(target, key, descriptor) {
      materialise(target, key);
      return redefine!(target, key, descriptor);
    },
  });
}

/** Makes reflection see values where `defineLazy` left accessors. */
export function hideLaziness(): void {
  const [object, reflect, prototype] = [Object, Reflect, Object.prototype] as unknown as [
    Reflective,
    Reflective,
    Reflective,
  ];
  const { getOwnPropertyDescriptors: describeAll } = object;
  const { __lookupGetter__: findGetter, __lookupSetter__: findSetter } = prototype;
  hideFrom(object);
  hideFrom(reflect);
  replace(object, {
    getOwnPropertyDescriptors(target) {
      if (isHolder(target)) for (const key of ownKeys(target)) materialise(target, key);
      return describeAll!(target);
    },
  });
  replace(prototype, {
    __lookupGetter__(key) {
      materialiseAlongChain(this, key);
      return apply(findGetter!, this, [key]);
    },
    __lookupSetter__(key) {
      materialiseAlongChain(this, key);
      return apply(findSetter!, this, [key]);
    },
  });
}

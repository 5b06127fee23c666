import { apply, getPrototypeOf } from "./primordials.ts";

interface Implementation {
  readonly prototype: object;
  readonly is: (value: unknown) => boolean;
}

const faces = new WeakMap<object, object>();
const byPrototype = new WeakMap<object, { name: string; is: Implementation["is"] }>();
const { get } = WeakMap.prototype;

export function registerInterface(implementation: Implementation, face: object, name: string): void {
  faces.set(implementation, face);
  byPrototype.set(implementation.prototype, { name, is: implementation.is });
}

/** The constructor that programs see for a class given to `defineInterface`. Any other value is its own face. */
export function publicFace<T>(value: T): T {
  return apply(get, faces, [value]) ?? value;
}

/** The most derived web interface that `value` is an instance of. One that has not loaded has no instances. */
export function interfaceOf(value: unknown): string | undefined {
  if (typeof value !== "object" || value === null || value === globalThis) return undefined;
  for (let prototype = getPrototypeOf(value); prototype !== null; prototype = getPrototypeOf(prototype)) {
    const known: ReturnType<typeof byPrototype.get> = apply(get, byPrototype, [prototype]);
    if (known?.is(value)) return known.name;
  }
  return undefined;
}

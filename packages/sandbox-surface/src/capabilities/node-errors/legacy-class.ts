import { defineValue } from "../../kernel/kernel.ts";

/**
 * Makes a plain function the constructor of a class's prototype. Node's older classes are functions with enumerable
 * methods, and code inherits from them with `Base.call(this)` or copies their methods with `Object.assign`.
 */
export function adoptPrototype(constructor: object, { prototype }: { readonly prototype: object }): void {
  for (const name of Object.getOwnPropertyNames(prototype))
    Object.defineProperty(prototype, name, { enumerable: true });
  defineValue(prototype, "constructor", constructor, false);
  Object.assign(constructor, { prototype });
}

/** The class, which may now also be called without `new`. */
export function callable<Class extends new (...args: never[]) => object>(Class: Class): Class {
  const face = new Proxy(Class, { apply: (target, _, args: never[]) => new target(...args) });
  defineValue(Class.prototype, "constructor", face, false);
  return face;
}

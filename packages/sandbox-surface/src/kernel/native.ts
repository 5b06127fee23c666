import { apply, define, type Callable } from "./primordials.ts";

const names = new WeakMap<object, string>();
const { get, set } = WeakMap.prototype;

/** Makes a function print as a built-in does. */
export function markNative<F extends object>(fn: F, name: string): F {
  apply(set, names, [fn, name]);
  return fn;
}

/** Gives a function a built-in's name, length and source. */
export function disguise<F extends object>(fn: F, name: string, length: number): F {
  define(fn, "length", { value: length });
  define(fn, "name", { value: name });
  return markNative(fn, name);
}

let restore = (source: string): string => source;

export function restoreSource(given: typeof restore): void {
  restore = given;
}

export function installNativeSource(): void {
  const original = Function.prototype.toString;
  const { toString } = {
    toString(this: Callable): string {
      const name: unknown = apply(get, names, [this]);
      return name === undefined ? restore(apply(original, this, [])) : `function ${name}() { [native code] }`;
    },
  };
  Function.prototype.toString = markNative(toString, "toString");
}

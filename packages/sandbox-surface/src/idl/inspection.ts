import { define } from "../kernel/kernel.ts";

export type Inspected = Readonly<Record<string, (instance: never) => unknown>>;

const INTERNAL_CLASS = Symbol.for("cloudflare:internal-class");

/** On each interface's prototype: the symbols of the getters that `util.inspect` shows in brackets, by name. */
export const INSPECTED = Symbol("kResourceTypeInspect");

export function markForInspection(prototype: object, inspected?: Inspected): void {
  const symbols: Record<string, symbol> = {};
  define(prototype, INTERNAL_CLASS, { value: INTERNAL_CLASS });
  define(prototype, INSPECTED, { value: symbols, configurable: true });
  if (!inspected) return;
  for (const [name, read] of Object.entries(inspected)) {
    symbols[name] = Symbol(name);
    define(prototype, symbols[name], {
      get(this: never) {
        return read(this);
      },
      configurable: true,
    });
  }
}

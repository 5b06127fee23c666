// Node's own `inspect`, from node-inspect-extracted, which has to be taught the web's classes.
import * as library from "node-inspect-extracted";
import { INSPECTED } from "../../idl/inspection.ts";
import { define, interfaceOf, isObject } from "../../kernel/kernel.ts";

interface InspectOptions {
  readonly depth?: number | null;
  readonly stylize?: (text: string, style: string) => string;
}

interface Inspect {
  (value: unknown, options?: object): string;
  readonly styles: object;
  readonly colors: Readonly<Record<string, readonly [number, number] | undefined>>;
}

const node = library as unknown as {
  readonly inspect: Inspect;
  formatWithOptions(options: unknown, ...args: unknown[]): string;
  stripVTControlCharacters(text: unknown): string;
};

const { propertyIsEnumerable } = Object.prototype;
const inspectCustom = Symbol.for("nodejs.util.inspect.custom");

function chainOf(value: object): object[] {
  const next: object | null = Object.getPrototypeOf(value);
  return next === null || next === Object.prototype ? [value] : [value, ...chainOf(next)];
}

/** An object's members in its class's order, then those of its hidden state, which are shown in brackets. */
function membersOf(instance: Record<PropertyKey, unknown>): object {
  const keys = chainOf(instance).flatMap((holder) => Object.getOwnPropertyNames(holder));
  const values = keys
    .filter((key) => !propertyIsEnumerable.call(instance.constructor, key))
    .map((key) => [key, instance[key]]);
  const members = Object.fromEntries(values.filter(([, value]) => typeof value !== "function"));
  for (const [name, symbol] of Object.entries(instance[INSPECTED] as Record<string, symbol>)) {
    define(members, name, { value: instance[symbol] });
  }
  return members;
}

/** Shows an instance of a web class as workerd does: by its getters, and by its entries if it has them. */
function inspectInterface(this: Record<PropertyKey, unknown>, depth: number | null, options: InspectOptions): string {
  const { name } = this.constructor;
  if (depth !== null && depth < 0) return options.stylize?.(`[${name}]`, "special") ?? `[${name}]`;
  const show = (value: unknown): string => node.inspect(value, { ...options, depth, showHidden: true });
  const members = membersOf(this);
  if (typeof this.entries !== "function") return `${name} ${show(members)}`;
  // Keys may repeat, which a Map's cannot, so each is wrapped in an object that prints as the key.
  const pairs = Array.from(this.entries() as Iterable<[unknown, unknown]>);
  const entries = new Map(pairs.map(([key, value]) => [{ [inspectCustom]: () => show(key) }, value]));
  Reflect.deleteProperty(members, "size");
  return name + show(Object.defineProperties(entries, Object.getOwnPropertyDescriptors(members))).slice("Map".length);
}

function inheritedInspect(this: object): unknown {
  return interfaceOf(this) === undefined ? undefined : inspectInterface;
}

/** The library has no hook for unknown classes, so while it runs every object inherits one. */
function withInterfaces(values: readonly unknown[], work: () => string): string {
  const root = Object.prototype;
  if (!values.some(isObject) || Object.hasOwn(root, inspectCustom) || !Object.isExtensible(root)) return work();
  define(root, inspectCustom, { get: inheritedInspect, configurable: true });
  try {
    return work();
  } finally {
    Reflect.deleteProperty(root, inspectCustom);
  }
}

Object.assign(node.inspect.styles, { name: undefined });

export const inspect = Object.defineProperties(
  (...args: [unknown, object?]) => withInterfaces([args[0]], () => node.inspect(...args)),
  { ...Object.getOwnPropertyDescriptors(node.inspect), name: { value: "inspect" } } as PropertyDescriptorMap,
) as Inspect;

export function formatWithOptions(options: unknown, ...args: unknown[]): string {
  return withInterfaces(args, () => node.formatWithOptions(options, ...args));
}

export function format(...args: unknown[]): string {
  return formatWithOptions({}, ...args);
}

export function stripVTControlCharacters(text: unknown): string {
  return node.stripVTControlCharacters(text);
}

// Which of the language's objects a structured clone copies, and V8's words for those that it cannot.
// This file imports nothing, because it also runs outside the sandbox, for values that cross to a host.

export type BuiltInKind = "date" | "map" | "set" | "boxed" | "error" | "buffer" | "regexp";

type Method = (this: unknown) => unknown;

const { apply, getOwnPropertyDescriptor, getPrototypeOf } = Reflect;
const { hasOwn } = Object;
const { toString, isPrototypeOf } = Object.prototype;
const { exec } = RegExp.prototype;
const errorPrototype = Error.prototype;

interface Brand {
  readonly kind: BuiltInKind;
  readonly tag: string;
  readonly prototype: object;
  /** Only a true instance answers it. */
  readonly ask: Method;
}

function brand(kind: BuiltInKind, { name, prototype }: { name: string; prototype: object }, member: string): Brand {
  const { get, value } = getOwnPropertyDescriptor(prototype, member) as { get?: Method; value: Method };
  return { kind, tag: `[object ${name}]`, prototype, ask: get ?? value };
}

const brands = [
  brand("date", Date, "getTime"),
  brand("map", Map, "size"),
  brand("set", Set, "size"),
  brand("buffer", ArrayBuffer, "byteLength"),
  brand("regexp", RegExp, "source"),
  brand("boxed", Number, "valueOf"),
  brand("boxed", String, "valueOf"),
  brand("boxed", Boolean, "valueOf"),
  brand("boxed", BigInt, "valueOf"),
];

/** A tag or a prototype can be borrowed, so they only pick the check to try: one that fails is slow. */
function brandOf(value: object, tag: string): Brand | undefined {
  for (let index = 0; index < brands.length; index++) {
    const candidate = brands[index]!;
    if (tag !== candidate.tag && !apply(isPrototypeOf, candidate.prototype, [value])) continue;
    try {
      apply(candidate.ask, value, []);
      return candidate;
    } catch {
      // It only looks like one.
    }
  }
  return undefined;
}

const tagOf = (value: object): string => apply(toString, value, []);

/** `undefined` for any other object, views of buffers included. */
export function builtInKind(value: object): BuiltInKind | undefined {
  const tag = tagOf(value);
  if (tag === "[object Error]" || (apply(isPrototypeOf, errorPrototype, [value]) && hasOwn(value, "stack")))
    return "error";
  return brandOf(value, tag)?.kind;
}

/** What a `boxed` value holds, or a `date`'s time. */
export function primitiveOf(value: object): unknown {
  return apply(brandOf(value, tagOf(value))!.ask, value, []);
}

/** The name of the class that `value` claims. */
export function classNameOf(value: object): string {
  const declared = (getPrototypeOf(value) as { constructor?: { name?: unknown } } | null)?.constructor?.name;
  return typeof declared === "string" && declared !== "" ? declared : "Object";
}

/** Why `value` cannot be cloned, if it has state which the language keeps to itself. */
export function whyUncloneable(value: object): string | undefined {
  const tag = tagOf(value);
  if (tag === "[object ArrayBuffer]" && (value as ArrayBuffer).detached)
    return "An ArrayBuffer is detached and could not be cloned.";
  if (apply(exec, /(?:Generator|Iterator|Iterator Helper|Module|Symbol)\]$/, [tag]))
    return `${tag} could not be cloned.`;
  const opaque = / (?:Promise|Weak(?:Map|Set|Ref)|FinalizationRegistry|Intl\.\w+|WebAssembly\.\w+|\w+GlobalScope)\]$/;
  return apply(exec, opaque, [tag]) ? `#<${classNameOf(value)}> could not be cloned.` : undefined;
}

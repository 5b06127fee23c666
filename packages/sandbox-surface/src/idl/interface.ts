import { construct, define, defineValue, markNative, registerInterface, type Callable } from "../kernel/kernel.ts";
import { callAt, type CallSite } from "./call-site.ts";
import { markForInspection, type Inspected } from "./inspection.ts";
import { bindMethod, type Brand } from "./method.ts";

interface Implementation {
  readonly prototype: object;
  /** Tells instances by a private field, which neither a forged prototype nor a subclass can upset. */
  readonly is: Brand;
}

export interface InterfaceShape {
  readonly name: string;
  /** `false` when only the runtime makes instances. */
  readonly constructible?: boolean;
  /** The static methods that programs see. The others stay ours. */
  readonly statics?: readonly string[];
  /** Methods that reject instead of throwing. An `async` method does so unasked. */
  readonly promises?: readonly string[];
  readonly constants?: Readonly<Record<string, number | string>>;
  /** Members that do what a method does, as `[Symbol.iterator, "entries"]`. */
  readonly aliases?: readonly (readonly [symbol, string])[];
  /** Hidden state that `util.inspect` shows. */
  readonly inspected?: Inspected;
}

const asyncPrototype: unknown = Object.getPrototypeOf(async () => {});

function createFace(implementation: Implementation, { name, constructible }: InterfaceShape): Callable {
  const site: CallSite = { kind: "constructor", owner: name, member: name };
  function instantiate(this: unknown): unknown {
    return construct(implementation as unknown as Callable, arguments, this as Callable);
  }
  const face = {
    [name]: function (): unknown {
      if (constructible === false) throw new TypeError("Illegal constructor");
      if (new.target) return callAt(site, instantiate, new.target, arguments);
      throw new TypeError(
        `Failed to construct '${name}': Please use the 'new' operator, this object constructor cannot be called as a function.`,
      );
    },
  }[name]!;
  face.prototype = implementation.prototype;
  return markNative(face, name);
}

function wrapMethod(shape: InterfaceShape, member: string, body: Callable, brand?: Brand): Callable {
  const promises = Object.getPrototypeOf(body) === asyncPrototype || shape.promises?.includes(member);
  return bindMethod({ kind: "method", owner: shape.name, member }, member, body, brand, promises);
}

function wrapMembers({ prototype, is }: Implementation, shape: InterfaceShape): void {
  for (const key of Reflect.ownKeys(prototype)) {
    if (key === "constructor") continue;
    const { get, set, value } = Object.getOwnPropertyDescriptor(prototype, key)!;
    if (typeof key === "symbol") {
      if (value) defineValue(prototype, key, wrapMethod(shape, "", value, is), false);
    } else if (value) {
      defineValue(prototype, key, wrapMethod(shape, key, value, is));
    } else {
      const site: CallSite = { kind: "setter", owner: shape.name, member: key };
      define(prototype, key, {
        get: get && (bindMethod(site, "", get, is) as () => unknown),
        set: set && (bindMethod(site, "", set, is) as () => void),
        enumerable: true,
      });
    }
  }
}

/**
 * Gives a class the shape of a workerd interface: brand checks, enumerable native-looking members, a string tag.
 * Programs get a separate constructor over the same prototype, so the class's other statics stay out of their reach.
 */
export function defineInterface(implementation: Implementation, shape: InterfaceShape): void {
  const { prototype } = implementation;
  const face = createFace(implementation, shape);
  // workerd lists the constructor after the members.
  Reflect.deleteProperty(prototype, "constructor");
  for (const [symbol, name] of shape.aliases ?? []) defineValue(prototype, symbol, Reflect.get(prototype, name), false);
  wrapMembers(implementation, shape);
  for (const name of shape.statics ?? []) {
    defineValue(face, name, wrapMethod(shape, name, Reflect.get(implementation, name).bind(implementation)));
  }
  if (shape.constants) for (const holder of [face, prototype]) defineReadonly(holder, shape.constants);
  defineValue(prototype, "constructor", face, false);
  defineValue(prototype, Symbol.toStringTag, shape.name, false);
  markForInspection(prototype, shape.inspected);
  registerInterface(implementation, face, shape.name);
}

/** Gives an instance read-only properties of its own, as workerd does for a few types. */
export function defineReadonly(instance: object, properties: Readonly<Record<string, unknown>>): void {
  for (const name of Object.keys(properties)) {
    define(instance, name, { value: properties[name], enumerable: true, configurable: true });
  }
}

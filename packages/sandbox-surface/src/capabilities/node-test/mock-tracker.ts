import { invalidType, invalidValue } from "../node-errors/errors.ts";
import {
  type Callback,
  type Options,
  validateBoolean,
  validateFunction,
  validateInteger,
  validateObject,
} from "../node-errors/validate.ts";
import { MockFunctionContext, mockOf } from "./mock-function.ts";
import { MockPropertyContext } from "./mock-property.ts";

const isOptions = (value: unknown): value is Options => typeof value === "object" && value !== null;

/** The implementation may be left out before the options. */
function trailingArguments(implementation: unknown, options: unknown = {}): [Callback | undefined, Options] {
  if (isOptions(implementation)) return trailingArguments(undefined, implementation);
  if (implementation !== undefined) validateFunction(implementation, "implementation");
  validateObject(options, "options");
  return [implementation, options];
}

function timesOf({ times = Infinity }: Options): number {
  if (times !== Infinity) validateInteger(times, "options.times", 1);
  return times as number;
}

function slotOf({ getter = false, setter = false }: Options): "get" | "set" | "value" {
  validateBoolean(getter, "options.getter");
  validateBoolean(setter, "options.setter");
  if (getter && setter) throw invalidValue("options.setter", setter, "cannot be used with 'options.getter'");
  return getter ? "get" : setter ? "set" : "value";
}

function inheritedDescriptor(holder: object | null, key: PropertyKey): PropertyDescriptor | undefined {
  if (holder === null) return undefined;
  return Object.getOwnPropertyDescriptor(holder, key) ?? inheritedDescriptor(Object.getPrototypeOf(holder), key);
}

function accessorArguments(kind: "getter" | "setter", rest: unknown[]): [Callback | undefined, Options] {
  const [implementation, options] = trailingArguments(rest[0], rest[1]);
  const { [kind]: chosen = true } = options;
  if (chosen === false) throw invalidValue(`options.${kind}`, chosen, "cannot be false");
  return [implementation, { ...options, [kind]: chosen }];
}

export class MockTracker {
  #contexts: { restore(): void }[] = [];

  fn(original: unknown = function () {}, ...rest: unknown[]): Callback {
    if (isOptions(original)) return this.fn(undefined, original);
    validateFunction(original, "original");
    const [implementation = original, options] = trailingArguments(rest[0], rest[1]);
    return this.#track(original, new MockFunctionContext(implementation, () => original, timesOf(options)));
  }

  method(holder: unknown, key: unknown, ...rest: unknown[]): Callback {
    if (typeof key !== "string" && typeof key !== "symbol") throw invalidType("methodName", ["string", "symbol"], key);
    if (typeof holder !== "function") validateObject(holder, "object");
    const [implementation, options] = trailingArguments(rest[0], rest[1]);
    const [times, slot] = [timesOf(options), slotOf(options)];
    const descriptor = inheritedDescriptor(holder, key) ?? {};
    const original: unknown = descriptor[slot];
    if (typeof original !== "function") throw invalidValue("methodName", original, "must be a method");
    // workerd does not put back a method whose name is a symbol.
    const undo = (): undefined => {
      if (typeof key === "string") Object.defineProperty(holder, key, descriptor);
    };
    const context = new MockFunctionContext(implementation ?? (original as Callback), undo, times);
    const mock = this.#track(original as Callback, context);
    Object.defineProperty(holder, key, { ...descriptor, [slot]: mock });
    return mock;
  }

  getter(holder: unknown, key: unknown, ...rest: unknown[]): Callback {
    return this.method(holder, key, ...accessorArguments("getter", rest));
  }

  setter(holder: unknown, key: unknown, ...rest: unknown[]): Callback {
    return this.method(holder, key, ...accessorArguments("setter", rest));
  }

  property(holder: unknown, key: unknown, ...value: unknown[]): object {
    validateObject(holder, "object");
    if (typeof key !== "string" && typeof key !== "symbol")
      throw invalidType("propertyName", ["string", "symbol"], key);
    const context = new MockPropertyContext(holder, key, value);
    this.#contexts.push(context);
    return new Proxy(holder, {
      get: (target, name, receiver) => (name === "mock" ? context : Reflect.get(target, name, receiver)),
    });
  }

  reset(): void {
    this.restoreAll();
    this.#contexts = [];
  }

  restoreAll(): void {
    for (const context of this.#contexts) context.restore();
  }

  #track(original: Callback, context: MockFunctionContext): Callback {
    this.#contexts.push(context);
    return mockOf(original, context);
  }
}

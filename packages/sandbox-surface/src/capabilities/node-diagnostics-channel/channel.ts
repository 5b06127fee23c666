import { wasPassed, wrongArgument } from "../../idl/call-site.ts";
import { functionArgument } from "../../idl/convert.ts";
import { defineInterface } from "../../idl/interface.ts";
import { apply, isObject } from "../../kernel/kernel.ts";
import { AsyncLocalStorage } from "../node-async-hooks/context.ts";
import type { Callback } from "../node-errors/validate.ts";

function storeArgument(store: unknown): AsyncLocalStorage {
  if (AsyncLocalStorage.is(store)) return store;
  throw wrongArgument(1, "AsyncLocalStorage");
}

export class Channel {
  readonly #name: string | symbol;
  readonly #subscribers = new Set<Callback>();
  readonly #stores = new Map<AsyncLocalStorage, Callback>();

  static is(value: unknown): value is Channel {
    return isObject(value) && #name in value;
  }

  constructor(name: string | symbol) {
    this.#name = name;
  }

  get name(): string | symbol {
    return this.#name;
  }

  /** A method, not Node's getter, at the reference's compatibility date. */
  hasSubscribers(): boolean {
    return this.#subscribers.size > 0;
  }

  publish(message: unknown): void {
    if (!wasPassed(1)) throw wrongArgument(1, "Value");
    for (const subscriber of Array.from(this.#subscribers)) apply(subscriber, globalThis, [message, this.#name]);
  }

  subscribe(subscriber: unknown): void {
    this.#subscribers.add(functionArgument(subscriber, 1));
  }

  unsubscribe(subscriber: unknown): void {
    this.#subscribers.delete(functionArgument(subscriber, 1));
  }

  bindStore(store: unknown, transform: unknown = (message: unknown) => message): void {
    this.#stores.set(storeArgument(store), functionArgument(transform, 2));
  }

  unbindStore(store: unknown): void {
    this.#stores.delete(storeArgument(store));
  }

  runStores(message: unknown, callback: unknown, receiver: unknown = globalThis, ...args: unknown[]): unknown {
    const run = functionArgument(callback, 2);
    const innermost = (): unknown => (this.publish(message), apply(run, receiver, args));
    const outermost = Array.from(this.#stores).reduceRight(
      (inner, [store, transform]) =>
        () =>
          store.run(transform(message), inner),
      innermost,
    );
    return outermost();
  }
}

defineInterface(Channel, { name: "Channel", constructible: false });

import { dictionaryArgument, functionArgument } from "../../idl/convert.ts";
import { defineInterface } from "../../idl/interface.ts";
import { defineValue, isObject } from "../../kernel/kernel.ts";
import type { Callback } from "../node-errors/validate.ts";
import { bindTo, currentFrame, followPromises, type Frame, runIn } from "./frames.ts";

export class AsyncLocalStorage {
  readonly #fallback: unknown;
  readonly #name: string;
  #hasRun = false;
  /** Asynchronous callbacks of `run` that have yet to finish. */
  #suspended = 0;

  static is(value: unknown): value is AsyncLocalStorage {
    return isObject(value) && #name in value;
  }

  static bind(callback: unknown): Callback {
    return bindTo(currentFrame(), functionArgument(callback, 1));
  }

  static snapshot(): Callback {
    return bindTo(currentFrame(), (callback, ...args) => functionArgument(callback, 1)(...args));
  }

  constructor(options?: unknown) {
    const { defaultValue, name = "" } = dictionaryArgument(options, 1, "AsyncLocalStorageOptions");
    this.#fallback = defaultValue;
    this.#name = `${name as string}`;
    followPromises();
  }

  run(store: unknown, callback: unknown, ...args: unknown[]): unknown {
    const work = functionArgument(callback, 2);
    this.#hasRun = true;
    const result = runIn(this.#frameWith(store), work, globalThis, args);
    if (result instanceof Promise) {
      const resume = (): number => this.#suspended--;
      this.#suspended++;
      result.then(resume, resume);
    }
    return result;
  }

  exit(callback: unknown, ...args: unknown[]): unknown {
    return runIn(this.#frameWith(undefined), functionArgument(callback, 1), globalThis, args);
  }

  getStore(): unknown {
    const { stores, rest } = currentFrame();
    if (stores.has(this)) return stores.get(this);
    if (!this.#hasRun || rest === "absent" || (rest === "likely absent" && this.#suspended === 0))
      return this.#fallback;
    throw new Error(
      "AsyncLocalStorage cannot follow a program across `await` of something that is not a promise in this sandbox. " +
        "Await Promise.resolve(value) instead, or keep the context with AsyncLocalStorage.snapshot().",
    );
  }

  enterWith(): never {
    throw new Error("asyncLocalStorage.enterWith() is not implemented");
  }

  disable(): never {
    throw new Error("asyncLocalStorage.disable() is not implemented");
  }

  get name(): string {
    return this.#name;
  }

  #frameWith(store: unknown): Frame {
    const { stores, rest } = currentFrame();
    return { stores: new Map(stores).set(this, store), rest };
  }
}

defineInterface(AsyncLocalStorage, { name: "AsyncLocalStorage", statics: ["bind", "snapshot"] });

export class AsyncResource {
  readonly #frame = currentFrame();

  static is(value: unknown): value is AsyncResource {
    return isObject(value) && #frame in value;
  }

  static bind(callback: unknown, _type?: unknown, receiver?: unknown): Callback {
    return new AsyncResource().bind(functionArgument(callback, 1), receiver);
  }

  // workerd gives resources no identity and calls no hooks.
  asyncId(): number {
    return 0;
  }

  triggerAsyncId(): number {
    return 0;
  }

  bind(callback: unknown, receiver?: unknown): Callback {
    const bound = bindTo(this.#frame, functionArgument(callback, 1), receiver);
    defineValue(bound, "asyncResource", this);
    return bound;
  }

  runInAsyncScope(callback: unknown, receiver: unknown = globalThis, ...args: unknown[]): unknown {
    return runIn(this.#frame, functionArgument(callback, 1), receiver, args);
  }

  emitDestroy(): void {}
}

defineInterface(AsyncResource, { name: "AsyncResource", statics: ["bind"] });

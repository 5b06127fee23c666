// Context follows synchronous calls, timers and bound functions. Carrying it across `await` takes the engine's help.
import { dictionaryArgument, functionArgument } from "../../idl/convert.ts";
import { defineInterface } from "../../idl/interface.ts";
import { apply, defineValue, isObject } from "../../kernel/kernel.ts";
import type { Callback } from "../node-errors/validate.ts";
import { scheduling } from "../timers/scheduling.ts";

type Frame = ReadonlyMap<AsyncLocalStorage, unknown>;

let current: Frame = new Map();

function runIn(frame: Frame, callback: Callback, receiver: unknown, args: unknown[]): unknown {
  const outer = current;
  current = frame;
  try {
    return apply(callback, receiver, args);
  } finally {
    current = outer;
  }
}

function bindTo(frame: Frame, callback: Callback, receiver?: unknown): Callback {
  return function (this: unknown, ...args: unknown[]) {
    return runIn(frame, callback, receiver ?? this, args);
  };
}

scheduling.bind = (callback) => bindTo(current, callback);

export class AsyncLocalStorage {
  readonly #fallback: unknown;
  readonly #name: string;
  /** Asynchronous callbacks of `run` that have yet to finish. Code outside a frame may belong to any of them. */
  #suspended = 0;

  static is(value: unknown): value is AsyncLocalStorage {
    return isObject(value) && #name in value;
  }

  static bind(callback: unknown): Callback {
    return bindTo(current, functionArgument(callback, 1));
  }

  static snapshot(): Callback {
    return bindTo(current, (callback, ...args) => functionArgument(callback, 1)(...args));
  }

  constructor(options?: unknown) {
    const { defaultValue, name = "" } = dictionaryArgument(options, 1, "AsyncLocalStorageOptions");
    this.#fallback = defaultValue;
    this.#name = `${name as string}`;
  }

  run(store: unknown, callback: unknown, ...args: unknown[]): unknown {
    const result = runIn(new Map(current).set(this, store), functionArgument(callback, 2), globalThis, args);
    if (result instanceof Promise) {
      const resume = (): number => this.#suspended--;
      this.#suspended++;
      result.then(resume, resume);
    }
    return result;
  }

  exit(callback: unknown, ...args: unknown[]): unknown {
    return runIn(new Map(current).set(this, undefined), functionArgument(callback, 1), globalThis, args);
  }

  getStore(): unknown {
    if (current.has(this)) return current.get(this);
    if (this.#suspended === 0) return this.#fallback;
    throw new Error(
      "AsyncLocalStorage cannot follow a program across `await` in this sandbox. Read the store before the first " +
        "`await`, or keep the context with AsyncLocalStorage.snapshot().",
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
}

defineInterface(AsyncLocalStorage, { name: "AsyncLocalStorage", statics: ["bind", "snapshot"] });

export class AsyncResource {
  readonly #frame = current;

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

import { wrongArgument } from "../../idl/call-site.ts";
import { defineInterface } from "../../idl/interface.ts";
import { apply, isObject } from "../../kernel/kernel.ts";
import type { Feed, Outlet } from "./feed.ts";
import { ReadLock } from "./readers.ts";
import { strategyArgument } from "./strategy.ts";
import { ValueSource } from "./value-controller.ts";

interface Step {
  readonly done: boolean;
  readonly value?: unknown;
}

export class ReadableStreamAsyncIterator {
  readonly #preventCancel: boolean;
  #lock: ReadLock | undefined;
  #returning = false;
  /** Calls wait for the one before them. */
  #latest: Promise<unknown> | undefined;

  static is(value: unknown): boolean {
    return isObject(value) && #preventCancel in value;
  }

  constructor(outlet: Outlet, preventCancel: boolean) {
    this.#lock = new ReadLock(outlet);
    this.#preventCancel = preventCancel;
  }

  next(): Promise<Step> {
    if (this.#returning) return Promise.resolve({ done: true });
    return this.#inTurn(async () => {
      const lock = this.#lock;
      if (!lock) return { done: true };
      const { done, value } = await lock.use().read();
      if (!done) return { done, value };
      this.#lock = undefined;
      lock.release();
      return { done };
    });
  }

  return(value?: unknown): Promise<Step> {
    const last = value === undefined ? { done: true } : { done: true, value };
    if (this.#returning) return Promise.resolve(last);
    this.#returning = true;
    return this.#inTurn(async () => {
      const lock = this.#lock;
      const cancelled = this.#preventCancel ? undefined : lock?.use().cancel(value);
      lock?.release();
      await cancelled;
      return last;
    });
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  #inTurn(step: () => Promise<Step>): Promise<Step> {
    const result = this.#latest ? this.#latest.then(step) : step();
    const leave = (): void => {
      if (this.#latest === turn) this.#latest = undefined;
    };
    const turn = (this.#latest = result.then(leave, leave));
    return result;
  }
}

const asyncGenerator: object = Object.getPrototypeOf(async function* () {}).prototype;
Object.setPrototypeOf(ReadableStreamAsyncIterator.prototype, Object.getPrototypeOf(asyncGenerator));
defineInterface(ReadableStreamAsyncIterator, {
  name: "ReadableStreamAsyncIterator",
  constructible: false,
  promises: ["next", "return"],
});

function checkedStep(step: IteratorResult<unknown>): IteratorResult<unknown> {
  if (isObject(step)) return step;
  throw new TypeError("Incorrect type for Promise: the Promise did not resolve to 'GeneratorNext'.");
}

/** The feed of `ReadableStream.from`. */
export function feedOfIterable(iterable: unknown): Feed {
  const methods = Object(iterable) as Partial<AsyncIterable<unknown> & Iterable<unknown>>;
  const open = methods[Symbol.asyncIterator] ?? methods[Symbol.iterator];
  if (typeof open !== "function") throw wrongArgument(1, "AsyncGenerator");
  const iterator: AsyncIterator<unknown> = apply(open, iterable, []);
  if (!isObject(iterator)) throw wrongArgument(1, "AsyncGenerator");
  const pull = async (): Promise<void> => {
    const step = checkedStep(await iterator.next());
    if (step.done) source.close();
    else source.enqueue(await step.value);
  };
  const cancel = async (reason: unknown): Promise<void> => {
    if (iterator.return) checkedStep(await iterator.return(reason));
  };
  const source: ValueSource = new ValueSource({ pull, cancel }, strategyArgument({ highWaterMark: 0 }, 1));
  return source.feed;
}

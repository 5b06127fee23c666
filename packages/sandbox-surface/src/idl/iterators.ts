import { apply, isObject } from "../kernel/kernel.ts";
import { functionArgument } from "./convert.ts";
import { defineInterface } from "./interface.ts";

export type Pair<V = string> = readonly [name: string, value: V];

/** Gives the pair at an index, so that an iterator can follow a list that changes under it. */
export type PairAt = (index: number) => Pair<unknown> | undefined;

const iteratorPrototype: object = Object.getPrototypeOf(Object.getPrototypeOf([][Symbol.iterator]()));

export function iteratorOf(name: string, pick: (pair: Pair<unknown>) => unknown): (pairAt: PairAt) => object {
  class PairIterator {
    readonly #pairAt: PairAt;
    #index = 0;

    static is(value: unknown): boolean {
      return isObject(value) && #pairAt in value;
    }

    constructor(pairAt: PairAt) {
      this.#pairAt = pairAt;
    }

    next(): { done: boolean; value?: unknown } {
      const pair = this.#pairAt(this.#index);
      if (!pair) return { done: true };
      this.#index++;
      return { done: false, value: pick(pair) };
    }

    [Symbol.iterator](): this {
      return this;
    }
  }
  Object.setPrototypeOf(PairIterator.prototype, iteratorPrototype);
  defineInterface(PairIterator, { name, constructible: false });
  return (pairAt) => new PairIterator(pairAt);
}

export const iterateEntries = iteratorOf("EntryIterator", (pair) => [pair[0], pair[1]]);
export const iterateKeys = iteratorOf("KeyIterator", (pair) => pair[0]);
export const iterateValues = iteratorOf("ValueIterator", (pair) => pair[1]);

export function visitPairs(owner: object, pairAt: PairAt, callback: unknown, receiver: unknown): void {
  const visit = functionArgument(callback, 1);
  for (let index = 0, pair = pairAt(0); pair; pair = pairAt(++index)) {
    apply(visit, receiver ?? undefined, [pair[1], pair[0], owner]);
  }
}

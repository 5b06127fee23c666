import { wrongArgument } from "../../idl/call-site.ts";
import { toNumber, type Dictionary } from "../../idl/convert.ts";
import { defineInterface } from "../../idl/interface.ts";
import { disguise, isObject } from "../../kernel/kernel.ts";

function strategyClass(name: string, measure: (chunk: unknown) => number | undefined): object {
  class QueuingStrategy {
    readonly #highWaterMark: number;

    static is(value: unknown): boolean {
      return isObject(value) && #highWaterMark in value;
    }

    constructor(init: unknown) {
      if (!isObject(init)) throw wrongArgument(1, "QueuingStrategyInit");
      this.#highWaterMark = toNumber((init as Dictionary).highWaterMark);
    }

    get highWaterMark(): number {
      return this.#highWaterMark;
    }

    get size(): typeof measure {
      return disguise((chunk: unknown) => measure(chunk), "", 0);
    }
  }
  defineInterface(QueuingStrategy, { name });
  return QueuingStrategy;
}

export const CountQueuingStrategy = strategyClass("CountQueuingStrategy", () => 1);

export const ByteLengthQueuingStrategy = strategyClass("ByteLengthQueuingStrategy", (chunk) => {
  const length = isObject(chunk) ? (chunk as Dictionary).byteLength : undefined;
  return typeof length === "number" ? length >>> 0 : undefined;
});

import { defineInterface } from "../../idl/interface.ts";
import { clock } from "../../kernel/kernel.ts";

/** workerd gives no finer clock than the date, and counts it from the epoch. */
class Performance {
  static is(value: unknown): boolean {
    return value === performance;
  }

  now(): number {
    return clock();
  }

  get timeOrigin(): number {
    return 0;
  }
}

defineInterface(Performance, { name: "Performance", constructible: false });

export const performance: object = new Performance();

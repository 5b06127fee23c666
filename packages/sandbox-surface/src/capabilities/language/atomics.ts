import { disguise } from "../../kernel/kernel.ts";

/** workerd lets nothing block its thread. The engine's own `wait`, for no time at all, checks the arguments. */
export function adjust(wait: (...args: unknown[]) => unknown): unknown {
  const refuse = (array: unknown, index: unknown, value: unknown): never => {
    wait(array, index, value, 0);
    throw new TypeError("Atomics.wait cannot be called in this context");
  };
  return disguise(refuse, "wait", 4);
}

import { define } from "../../kernel/kernel.ts";
import type { Decoder } from "./decoder.ts";

/** Gives a class the Encoding Standard's `TextDecoderCommon`. Call it before `defineInterface`. */
export function addDecoderAttributes<Instance extends object>(
  prototype: Instance,
  decoderOf: (instance: Instance) => Decoder,
): void {
  for (const name of ["encoding", "fatal", "ignoreBOM"] as const) {
    const get = function (this: Instance): string | boolean {
      return decoderOf(this)[name];
    };
    define(prototype, name, { get, configurable: true });
  }
}

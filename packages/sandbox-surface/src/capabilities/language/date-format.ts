import { apply, defineValue, disguise, type Callable } from "../../kernel/kernel.ts";

type Output = string | { value: string }[];

const plain = (text: string): string => text.replace(/[\u2009\u202F]/g, " ");

/** workerd's locale data has plain spaces in dates where other builds of ICU have thin ones. */
export function adjust(DateTimeFormat: { prototype: Record<string, Callable> }): unknown {
  for (const name of ["formatToParts", "formatRange", "formatRangeToParts"]) {
    const original = DateTimeFormat.prototype[name]!;
    const { method } = {
      method(this: unknown, ...args: unknown[]): Output {
        const output: Output = apply(original, this, args);
        if (typeof output === "string") return plain(output);
        for (const part of output) part.value = plain(part.value);
        return output;
      },
    };
    defineValue(DateTimeFormat.prototype, name, disguise(method, name, original.length), false);
  }
  return DateTimeFormat;
}

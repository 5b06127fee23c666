import { textArgument } from "../../idl/convert.ts";
import { type Callable, disguise } from "../../kernel/kernel.ts";

/** workerd prints nothing for a timer or a counter, but it does turn the label into text, which a program can see. */
export function adjust({ name }: Callable): unknown {
  return disguise((label: unknown = "") => void textArgument(label, 1), name, 0);
}

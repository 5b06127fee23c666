import { wrongField } from "../../idl/call-site.ts";
import { dictionaryArgument, toSize } from "../../idl/convert.ts";

export interface Strategy {
  readonly highWaterMark: number | undefined;
  readonly measure: (chunk: unknown) => number;
}

const countChunk = (): number => 1;

export function strategyArgument(value: unknown, position: number): Strategy {
  const type = "StreamQueuingStrategy";
  const { highWaterMark, size } = dictionaryArgument(value, position, type);
  const mark = highWaterMark === undefined ? undefined : toSize(highWaterMark);
  if (size === undefined) return { highWaterMark: mark, measure: countChunk };
  if (typeof size !== "function") throw wrongField(type, "size", "function");
  return { highWaterMark: mark, measure: (chunk) => toSize(size(chunk)) };
}

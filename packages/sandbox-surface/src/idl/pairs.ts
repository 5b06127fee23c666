import { wrongElement } from "./call-site.ts";
import { isIterable } from "./convert.ts";

/** Reads a sequence of sequences, or else a record, as the constructors of `Headers` and `URLSearchParams` do. */
export function readPairs(init: object, notAPair: string): [string, string][] {
  if (!isIterable(init)) return Object.keys(init).map((name) => [name, `${Reflect.get(init, name)}`]);
  const rows = Array.from(init, (row) => {
    if (!isIterable(row)) throw wrongElement("Sequence");
    return Array.from(row, (cell) => `${cell as string}`);
  });
  if (rows.some((row) => row.length !== 2)) throw new TypeError(notAPair);
  return rows as [string, string][];
}

/** Puts `pair` in place of the first pair of its name and drops the others, or else appends it. */
export function replacePair<P extends readonly [string, ...unknown[]]>(pairs: readonly P[], pair: P): P[] {
  const first = pairs.findIndex((other) => other[0] === pair[0]);
  if (first < 0) return [...pairs, pair];
  return pairs.with(first, pair).filter((other, index) => index === first || other[0] !== pair[0]);
}

import pLimit from "p-limit";
import type { Case } from "../case/case.ts";
import type { Side } from "../perform/perform.ts";
import { bundleLibraries } from "../run/libraries.ts";
import { CONCURRENCY } from "../run/run.ts";
import { createWalker, LOAD, type Sighting, trace } from "./walk.ts";

/** The paths of the functions that a case calls on the reference, where no JavaScript stands behind an API. */
async function calledBy(testCase: Case, reference: Side): Promise<string[]> {
  const program = testCase.code.replaceAll(/\bimport\(/g, "tracedImport(");
  const code = `async () => (${trace})(${createWalker}, ${LOAD}, (tracedImport) => (${program})())`;
  const { result } = await reference.perform({ ...(await bundleLibraries(testCase)), code });
  return Array.isArray(result) ? result.map(String) : [];
}

/** The words of a path that a program might write, the function's own name last. */
const wordsOf = (path: string): string[] =>
  path.split(/\W+/).filter((word) => !/^(node|default|prototype)$/.test(word));

/**
 * The paths at which these cases make calls. Tracing is slow, so the cases likeliest to call something new go first,
 * and it stops once every function in `wanted` has been called.
 */
export async function traceCalls(
  cases: readonly Case[],
  reference: Side,
  wanted: readonly Sighting[],
  onTraced?: () => void,
): Promise<string[]> {
  const functionAt = new Map(wanted.map(([path, , sameAs]) => [path, sameAs]));
  const names = Map.groupBy(wanted, ([, , sameAs]) => sameAs);
  const uncalled = new Map(Array.from(names, ([sameAs, all]) => [sameAs, all.map(([path]) => wordsOf(path))]));
  const mentions = (count: number) => (code: string) => {
    const words = new Set(code.match(/\w+/g));
    return uncalled.values().some((paths) => paths.some((path) => path.slice(-count).every((word) => words.has(word))));
  };
  const callsByComputedName = (code: string): boolean => /\]\(|\]\.(call|apply)\(/.test(code);
  const untraced = new Set(cases);
  const called: string[] = [];
  for (const isLikely of [callsByComputedName, mentions(2), mentions(1), () => true]) {
    await pLimit(CONCURRENCY).map([...untraced], async (testCase) => {
      if (uncalled.size === 0 || !isLikely(testCase.code)) return;
      untraced.delete(testCase);
      for (const path of await calledBy(testCase, reference)) {
        called.push(path);
        uncalled.delete(functionAt.get(path));
      }
      onTraced?.();
    });
  }
  untraced.forEach(() => onTraced?.());
  return called;
}

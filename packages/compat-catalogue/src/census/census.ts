import { builtinModules } from "node:module";
import type { Case } from "../case/case.ts";
import type { DefectName } from "../case/defects.ts";
import type { Side } from "../perform/perform.ts";
import { traceCalls } from "./calls.ts";
import { absences, uncallables } from "./excuses.ts";
import { createWalker, LOAD, type Sighting, survey } from "./walk.ts";

export type CensusEntry = {
  readonly path: string;
  /** For a function, the first path at which the reference has it. */
  readonly sameAs?: string;
} & (
  | { readonly status: "present" | "missing" | "extra" }
  /** No matching case calls this function, under any of its names. */
  | { readonly status: "uncalled"; readonly sameAs: string }
  | { readonly status: "excused"; readonly by: DefectName }
  /** The target has something else under this name. */
  | { readonly status: "different"; readonly reference: string; readonly target: string }
  /** An excuse for something that the reference does not have, or that the target now has. */
  | { readonly status: "stale" }
);

const CLOUDFLARE_MODULES = ["workers", "sockets", "workflows", "email", "node", "pipelines", "ai", "vectorize", "br"];

/** The modules that both sides are asked for. Base classes come first and aliases last, so each goes by its own name. */
function specifiers(): string[] {
  const node = builtinModules.map((name) => (name.startsWith("node:") ? name : `node:${name}`)).toSorted();
  const rank = (name: string): number =>
    /^node:(events|stream)$/.test(name) ? 0 : /^node:(_|sys$)/.test(name) ? 2 : 1;
  return [...node.sort((a, b) => rank(a) - rank(b)), ...CLOUDFLARE_MODULES.map((name) => `cloudflare:${name}`)];
}

async function surveyOf(side: Side): Promise<Sighting[]> {
  const code = `async () => (${survey})(${createWalker}, ${LOAD}, ${JSON.stringify(specifiers())})`;
  const { result, error, rejected } = await side.perform({ code });
  if (!Array.isArray(result)) throw new Error(`The census could not be taken: ${rejected ?? JSON.stringify(error)}`);
  return result;
}

/** Only a program that is one function, run directly, can be wrapped for tracing. A seed must not decide the census. */
export function isTraceable({ code, via, covers }: Case): boolean {
  return /^async \(\) => \{.*\n\}$/s.test(code) && !via && !covers.startsWith("generated/");
}

function isWithin(path: string, parent: string): boolean {
  return path === parent || path.startsWith(`${parent}.`);
}

const pathsOf = (excuses: typeof absences): { path: string; by: DefectName }[] =>
  Object.entries(excuses).flatMap(([by, paths]) => paths.map((path) => ({ path, by: by as DefectName })));

const [absentPaths, uncallablePaths] = [pathsOf(absences), pathsOf(uncallables)];

/** Holds the target's sightings against the reference's. `called` are paths at which a matching case made a call. */
function compareSightings(reference: Sighting[], target: Sighting[], called: string[]): CensusEntry[] {
  const expected = new Map(reference.map(([path, type, sameAs]) => [path, { type, sameAs }]));
  const actual = new Map(target.map(([path, type]) => [path, type]));
  const calledFunctions = new Set(called.map((path) => expected.get(path)?.sameAs ?? path));
  const entries = [...new Set([...expected.keys(), ...actual.keys()])].map((path): CensusEntry => {
    const [wanted, type] = [expected.get(path), actual.get(path)];
    const sameAs = wanted?.sameAs;
    const excuses = type === wanted?.type ? [...absentPaths, ...uncallablePaths] : absentPaths;
    const excuse = excuses.find((candidate) => isWithin(path, candidate.path));
    if (excuse) return { path, status: "excused", by: excuse.by, sameAs };
    if (!wanted) return { path, status: "extra" };
    if (!type) return { path, status: "missing", sameAs };
    if (type !== wanted.type) return { path, status: "different", reference: wanted.type, target: type };
    return sameAs && !calledFunctions.has(sameAs)
      ? { path, status: "uncalled", sameAs }
      : { path, status: "present", sameAs };
  });
  const isBuilt = (root: string): boolean =>
    reference.every(([path, type]) => !isWithin(path, root) || actual.get(path) === type);
  // In a control run the target is the reference, and has everything.
  const stale = [
    ...absentPaths.filter(({ path }) => !expected.has(path) || (target !== reference && isBuilt(path))),
    ...uncallablePaths.filter(({ path }) => !expected.has(path)),
  ];
  return [...entries, ...stale.map(({ path }): CensusEntry => ({ path, status: "stale" }))];
}

/** Takes the census of both sandboxes. A function is present only if one of `matching` calls it. */
export async function takeCensus(
  { reference, target = reference }: { reference: Side; target?: Side },
  matching: readonly Case[],
  onTraced?: () => void,
): Promise<CensusEntry[]> {
  const [expected, actual] = await Promise.all([
    surveyOf(reference),
    target === reference ? undefined : surveyOf(target),
  ]);
  const excused = [...absentPaths, ...uncallablePaths];
  const wanted = expected.filter(
    ([path, , sameAs]) => sameAs && !excused.some((excuse) => isWithin(path, excuse.path)),
  );
  return compareSightings(
    expected,
    actual ?? expected,
    await traceCalls(matching.filter(isTraceable), reference, wanted, onTraced),
  );
}

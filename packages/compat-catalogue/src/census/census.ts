import { builtinModules } from "node:module";
import pLimit from "p-limit";
import type { Case } from "../case/case.ts";
import type { DefectName } from "../case/defects.ts";
import type { Side } from "../perform/perform.ts";
import { bundleLibraries } from "../run/libraries.ts";
import { CONCURRENCY } from "../run/run.ts";
import { excuses } from "./excuses.ts";
import { createWalker, type Sighting, survey, trace } from "./walk.ts";

export type CensusEntry = { readonly path: string } & (
  | { readonly status: "present" | "missing" | "extra" }
  /** `sameAs` is the first path at which the reference has this function; a call at any of them counts. */
  | { readonly status: "uncalled"; readonly sameAs: string }
  | { readonly status: "excused"; readonly by: DefectName }
  /** The target has something else under this name. */
  | { readonly status: "different"; readonly reference: string; readonly target: string }
  /** An excuse for something that the reference does not have. */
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

const LOAD = "(specifier) => import(specifier)";

async function surveyOf(side: Side): Promise<Sighting[]> {
  const code = `async () => (${survey})(${createWalker}, ${LOAD}, ${JSON.stringify(specifiers())})`;
  const { result, error, rejected } = await side.perform({ code });
  if (!Array.isArray(result)) throw new Error(`The census could not be taken: ${rejected ?? JSON.stringify(error)}`);
  return result;
}

/** The paths of the functions that these cases call on the reference, where no JavaScript stands behind an API. */
async function calledBy(cases: readonly Case[], reference: Side, onTraced?: () => void): Promise<string[]> {
  const traced = await pLimit(CONCURRENCY).map(cases, async (testCase) => {
    const program = testCase.code.replaceAll(/\bimport\(/g, "tracedImport(");
    const code = `async () => (${trace})(${createWalker}, ${LOAD}, (tracedImport) => (${program})())`;
    const { result } = await reference.perform({ ...(await bundleLibraries(testCase)), code });
    onTraced?.();
    return Array.isArray(result) ? result.map(String) : [];
  });
  return traced.flat();
}

/** Only a program that is one function, run directly, can be wrapped for tracing. A seed must not decide the census. */
export function isTraceable({ code, via, covers }: Case): boolean {
  return /^async \(\) => \{.*\n\}$/s.test(code) && !via && !covers.startsWith("generated/");
}

function isWithin(path: string, parent: string): boolean {
  return path === parent || path.startsWith(`${parent}.`);
}

const excusedPaths = Object.entries(excuses).flatMap(([by, paths]) =>
  paths.map((path) => ({ path, by: by as DefectName })),
);

/** Holds the target's sightings against the reference's. `called` are paths at which a matching case made a call. */
function compareSightings(reference: Sighting[], target: Sighting[], called: string[]): CensusEntry[] {
  const expected = new Map(reference.map(([path, type, sameAs]) => [path, { type, sameAs }]));
  const actual = new Map(target.map(([path, type]) => [path, type]));
  const calledFunctions = new Set(called.map((path) => expected.get(path)?.sameAs ?? path));
  const entries = [...new Set([...expected.keys(), ...actual.keys()])].map((path): CensusEntry => {
    const excuse = excusedPaths.find((candidate) => isWithin(path, candidate.path));
    const [wanted, type] = [expected.get(path), actual.get(path)];
    if (excuse) return { path, status: "excused", by: excuse.by };
    if (!wanted) return { path, status: "extra" };
    if (!type) return { path, status: "missing" };
    if (type !== wanted.type) return { path, status: "different", reference: wanted.type, target: type };
    const { sameAs } = wanted;
    return sameAs && !calledFunctions.has(sameAs) ? { path, status: "uncalled", sameAs } : { path, status: "present" };
  });
  const stale = excusedPaths.filter(({ path }) => !expected.has(path));
  return [...entries, ...stale.map(({ path }): CensusEntry => ({ path, status: "stale" }))];
}

/** Takes the census of both sandboxes. A function is present only if one of `matching` calls it. */
export async function takeCensus(
  { reference, target = reference }: { reference: Side; target?: Side },
  matching: readonly Case[],
  onTraced?: () => void,
): Promise<CensusEntry[]> {
  const [expected, actual] = await Promise.all([surveyOf(reference), surveyOf(target)]);
  return compareSightings(expected, actual, await calledBy(matching.filter(isTraceable), reference, onTraced));
}

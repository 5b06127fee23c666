import pLimit from "p-limit";
import { crossedBoundary, missingFeature } from "../case/boundary.ts";
import type { Case } from "../case/case.ts";
import type { Version } from "../case/version.ts";
import { diffOutcomes, diffPinned } from "../judge/differ.ts";
import { diverged, judge, judgeIntent, judgeUnavailable, type Verdict } from "../judge/verdict.ts";
import type { Outcome, Side } from "../perform/perform.ts";
import { bundleLibraries } from "./libraries.ts";

export interface CaseResult {
  readonly id: string;
  readonly verdict: Verdict;
  readonly reference?: Outcome;
  readonly target?: Outcome;
}

export interface Column {
  readonly version: Version;
  readonly reference: Side;
  /** Without a target the run is a control: it checks the cases themselves against the reference. */
  readonly target?: Side;
  /** The target's outcomes, by case, where they are known from another column and cannot depend on the version. */
  readonly known?: ReadonlyMap<string, Outcome>;
}

type Finding = Omit<CaseResult, "id">;

/** Enough to hide the cases that wait on timers, without starving those that compute. */
export const CONCURRENCY = 6;

async function control(testCase: Case, side: Side): Promise<Finding> {
  const { blocked, unavailable } = testCase;
  if (unavailable) return { verdict: { kind: "unavailable", reason: unavailable.reason } };
  const setup = await bundleLibraries(testCase);
  const [reference, again] = await Promise.all([side.perform(setup), side.perform(setup)]);
  const differences = blocked ? diffPinned(blocked.reference, reference) : diffOutcomes(reference, again);
  if (differences.length > 0) return { reference, verdict: diverged("the reference is not steady", differences) };
  return { reference, verdict: blocked ? { kind: "blocked", by: blocked.by } : judgeIntent(testCase, reference) };
}

async function compare(testCase: Case, column: Column): Promise<Finding> {
  if (!column.target) return control(testCase, column.reference);
  const setup = await bundleLibraries(testCase);
  const performed = Promise.resolve(column.known?.get(testCase.id) ?? column.target.perform(setup));
  if (testCase.unavailable) {
    const target = await performed;
    return { target, verdict: judgeUnavailable(testCase.unavailable, target) };
  }
  const [reference, target] = await Promise.all([column.reference.perform(setup), performed]);
  return { reference, target, verdict: judge(testCase, reference, target) };
}

async function find(testCase: Case, column: Column): Promise<Finding> {
  const feature = missingFeature(testCase, column.version);
  if (feature) return { verdict: { kind: "skipped", boundary: feature } };
  const boundary = crossedBoundary(testCase, column.version);
  if (!boundary) return compare(testCase, column);
  const skipped: Finding = { verdict: { kind: "skipped", boundary } };
  if (!column.target || testCase.unavailable) return skipped;
  // A skipped case still runs: if it holds here after all, its boundary is wrong.
  const finding = await compare(testCase, column);
  if (finding.verdict.kind === "diverged") return skipped;
  return { ...finding, verdict: diverged(`the skip is stale: it says "${boundary}", but the case holds here`) };
}

/** Runs cases on both sides of one column. Results come back in the cases' order. */
export function runCases(
  cases: readonly Case[],
  column: Column,
  onResult?: (result: CaseResult) => void,
): Promise<CaseResult[]> {
  return pLimit(CONCURRENCY).map(cases, async (testCase) => {
    const finding = await find(testCase, column).catch((error: unknown) => ({
      verdict: diverged(`it could not be run: ${error instanceof Error ? error.message : String(error)}`),
    }));
    const result = { id: testCase.id, ...finding };
    onResult?.(result);
    return result;
  });
}

import type { Case } from "../case/case.ts";
import { type Defect, type DefectName, defects } from "../case/defects.ts";
import type { Outcome } from "../perform/perform.ts";
import { type Difference, diffOutcomes, diffPinned } from "./differ.ts";

/** Only `diverged` fails a run; a stale skip or block is reported as one. */
export type Verdict =
  | { readonly kind: "match" }
  | { readonly kind: "diverged"; readonly problem: string; readonly differences: readonly Difference[] }
  | { readonly kind: "unavailable"; readonly reason: string }
  | { readonly kind: "skipped"; readonly boundary: string }
  | { readonly kind: "blocked"; readonly by: DefectName };

export function diverged(problem: string, differences: readonly Difference[] = []): Verdict {
  return { kind: "diverged", problem, differences };
}

function mayHaveEnded(name: DefectName): boolean {
  const defect: Defect | undefined = defects[name];
  return Number.parseInt(process.versions.node) >= (defect?.untilNode ?? Infinity);
}

function judgeBlocked(blocked: NonNullable<Case["blocked"]>, reference: Outcome, target: Outcome): Verdict {
  if (diffOutcomes(reference, target).length === 0) {
    return diverged(`the block is stale: the sides agree, so "${blocked.by}" no longer holds this case`);
  }
  for (const [side, outcome] of [
    ["reference", reference],
    ["target", target],
  ] as const) {
    const differences = diffPinned(blocked[side], outcome);
    if (differences.length > 0) return diverged(`the ${side} left the outcome pinned for "${blocked.by}"`, differences);
  }
  return { kind: "blocked", by: blocked.by };
}

/** Holds the reference's outcome to what the case says of it, so that a broken case cannot pass as a match. */
export function judgeIntent(testCase: Case, reference: Outcome): Verdict {
  const failure = reference.rejected ?? reference.error;
  if (failure !== undefined && !testCase.fails) {
    return diverged(`it fails on the reference without \`fails: true\`: ${JSON.stringify(failure)}`);
  }
  if (failure === undefined && testCase.fails) return diverged("it is marked `fails: true` but succeeds");
  return { kind: "match" };
}

export function judge(testCase: Case, reference: Outcome, target: Outcome): Verdict {
  const { blocked } = testCase;
  const differences = diffOutcomes(reference, target);
  if (blocked && (differences.length > 0 || !mayHaveEnded(blocked.by))) return judgeBlocked(blocked, reference, target);
  if (differences.length > 0) return diverged("the target differs from the reference", differences);
  return judgeIntent(testCase, reference);
}

export function judgeUnavailable({ reason, target }: NonNullable<Case["unavailable"]>, outcome: Outcome): Verdict {
  const differences = diffPinned(target, outcome);
  return differences.length > 0
    ? diverged("the target differs from the stated outcome", differences)
    : { kind: "unavailable", reason };
}

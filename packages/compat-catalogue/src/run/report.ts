import type { Version } from "../case/version.ts";
import type { Difference } from "../judge/differ.ts";
import type { Verdict } from "../judge/verdict.ts";
import type { CaseResult } from "./run.ts";

const MOST_DIFFERENCES = 8;
const LONGEST_VALUE = 300;

/** Cuts two long values around the first character where they differ. */
function excerpts({ expected, actual }: Difference): string[] {
  let same = 0;
  while (same < expected.length && expected[same] === actual[same]) same++;
  const start = same > LONGEST_VALUE - 60 ? same - 60 : 0;
  const end = start + LONGEST_VALUE;
  return [expected, actual].map(
    (text) => `${start ? "…" : ""}${text.slice(start, end)}${text.length > end ? "…" : ""}`,
  );
}

export function formatDifferences(differences: readonly Difference[]): string[] {
  const lines = differences.slice(0, MOST_DIFFERENCES).flatMap((difference) => {
    const [expected, actual] = excerpts(difference);
    return [`  ${difference.path}`, `    expected ${expected}`, `    actual   ${actual}`];
  });
  const more = differences.length - MOST_DIFFERENCES;
  return more > 0 ? [...lines, `  and ${more} more`] : lines;
}

/** One paragraph for each case that diverged: the case, the version and where the outcomes part. */
export function formatFailures(results: readonly CaseResult[], version: Version): string[] {
  return results.flatMap(({ id, verdict }) =>
    verdict.kind === "diverged"
      ? [[`✗ ${id} (upstream ${version}): ${verdict.problem}`, ...formatDifferences(verdict.differences)].join("\n")]
      : [],
  );
}

export function countVerdicts(results: readonly CaseResult[]): Record<Verdict["kind"], number> {
  const counts = { match: 0, diverged: 0, unavailable: 0, skipped: 0, blocked: 0 };
  for (const { verdict } of results) counts[verdict.kind]++;
  return counts;
}

export function formatSummary(results: readonly CaseResult[], version: Version): string {
  const counts = Object.entries(countVerdicts(results)).map(([kind, count]) => `${count} ${kind}`);
  return `upstream ${version}: ${results.length} cases, ${counts.join(", ")}`;
}

import {
  type Case,
  type CaseResult,
  type CensusEntry,
  type Column,
  findUncovered,
  formatCensusFaults,
  formatFailures,
  formatSummary,
  runCases,
  takeCensus,
  type Upstream,
} from "@isomode/compat-catalogue";
import pLimit from "p-limit";
import { openColumn } from "./column.ts";

export interface ColumnRun {
  readonly version: Upstream["version"];
  readonly results: readonly CaseResult[];
  readonly census?: readonly CensusEntry[];
  readonly problems: readonly string[];
}

/** Runs one column and prints what it found. */
export async function runColumn(
  release: Upstream,
  cases: readonly Case[],
  { withCensus, known }: { withCensus?: boolean; known?: Column["known"] } = {},
): Promise<ColumnRun> {
  const { version } = release;
  const started = performance.now();
  await using column = await openColumn(release);
  const results = await runCases(cases, { ...column, known });
  const matching = cases.filter((_, index) => results[index]?.verdict.kind === "match");
  const census = withCensus ? await takeCensus(column, matching) : undefined;
  const problems = [
    ...formatFailures(results, version),
    ...formatCensusFaults(census ?? []).map((fault) => `✗ census: ${fault}`),
    ...(await findUncovered(release)).map((point) => `✗ no case covers upstream ${version}'s "${point}"`),
  ];
  for (const problem of problems) console.log(problem);
  console.log(`${formatSummary(results, version)} (${Math.round((performance.now() - started) / 1000)} s)`);
  return { version, results, census, problems };
}

/**
 * `codemodeVersion` changes only how tools are named and called. So where a case about the sandbox calls none,
 * our outcome is the same in every column, and only the reference needs to run again.
 */
function versionlessOutcomes(results: readonly CaseResult[]): Column["known"] {
  const aboutSandbox = results.filter(({ id }) => !/^(contract|integrations|generated)\//.test(id));
  return new Map(aboutSandbox.flatMap(({ id, target }) => (target && !target.calls ? [[id, target]] : [])));
}

/** Runs every column; the result is in the releases' order. The census describes workerd, so the newest's is enough. */
export async function runMatrix(
  releases: readonly Upstream[],
  cases: readonly Case[],
  withCensus: boolean,
): Promise<ColumnRun[]> {
  const newest = releases.at(-1);
  if (!newest) return [];
  const first = await runColumn(newest, cases, { withCensus });
  const known = versionlessOutcomes(first.results);
  // workerd runs on one thread, so two columns at a time fill two cores.
  return [...(await pLimit(2).map(releases.slice(0, -1), (release) => runColumn(release, cases, { known }))), first];
}

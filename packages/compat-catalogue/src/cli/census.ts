import { isTraceable, takeCensus } from "../census/census.ts";
import { formatCensusFaults, formatCensusSummary } from "../census/report.ts";
import { runCases } from "../run/run.ts";
import type { Command } from "./arguments.ts";
import { openColumn } from "./column.ts";
import { createProgress } from "./progress.ts";
import { select } from "./run.ts";

export const census: Command = async (filters, flags) => {
  await using column = await openColumn(flags);
  const candidates = (await select(flags.cases ?? [], flags)).filter(isTraceable);
  const results = await runCases(candidates, column, createProgress("cases", candidates.length));
  const matching = candidates.filter((_, index) => results[index]?.verdict.kind === "match");
  const all = await takeCensus(column, matching, createProgress("tracing", matching.length));
  const entries = all.filter(({ path }) => filters.length === 0 || filters.some((filter) => path.includes(filter)));
  const faults = formatCensusFaults(entries);
  console.log(flags.json ? JSON.stringify(entries, null, 2) : [...faults, formatCensusSummary(entries)].join("\n"));
  return faults.length === 0;
};

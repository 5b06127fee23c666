import type { Case } from "../case/case.ts";
import { cases } from "../cases/index.ts";
import { countVerdicts, formatFailures, formatSummary } from "../run/report.ts";
import { runCases } from "../run/run.ts";
import type { Command } from "./arguments.ts";
import { openColumn } from "./column.ts";
import { createProgress } from "./progress.ts";

export function select(filters: readonly string[]): readonly Case[] {
  if (filters.length === 0) return cases;
  const selected = cases.filter(({ id }) => filters.some((filter) => id.includes(filter)));
  if (selected.length === 0) throw new Error(`No case's id contains ${filters.join(" or ")}. Try: isomode-compat list`);
  return selected;
}

export const list: Command = async (filters, flags) => {
  const ids = select(filters).map(({ id }) => id);
  console.log(flags.json ? JSON.stringify(ids, null, 2) : ids.join("\n"));
  return true;
};

export const run: Command = async (filters, flags) => {
  const selected = select(filters);
  await using column = await openColumn(flags);
  const { version } = column;
  const results = await runCases(selected, column, createProgress("cases", selected.length));
  const counts = countVerdicts(results);
  if (flags.json) {
    console.log(JSON.stringify({ upstream: version, control: !column.target, counts, results }, null, 2));
  } else {
    for (const { id, reference, target } of flags.show ? results : []) {
      console.log(`${id}\n  ${JSON.stringify(reference ?? target)}`);
    }
    for (const failure of formatFailures(results, version)) console.log(failure);
    console.log(`${formatSummary(results, version)}${column.target ? "" : " (control run: no executor was graded)"}`);
  }
  return counts.diverged === 0;
};

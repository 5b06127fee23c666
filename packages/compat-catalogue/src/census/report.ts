import type { CensusEntry } from "./census.ts";

function parentOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf("."), 0));
}

/** A line for each object with faults among its members. Members of what is absent, and aliases, are left out. */
export function formatCensusFaults(entries: readonly CensusEntry[]): string[] {
  const faults = entries.filter(({ status }) => status !== "present" && status !== "excused");
  const absent = new Set(faults.filter(({ status }) => status !== "uncalled").map(({ path }) => path));
  const isImplied = (path: string): boolean => path !== "" && (absent.has(parentOf(path)) || isImplied(parentOf(path)));
  const uncalled = new Set<string>();
  const isRepeat = (entry: CensusEntry): boolean =>
    entry.status === "uncalled" && uncalled.size === uncalled.add(entry.sameAs).size;
  const groups = Map.groupBy(
    faults.filter((entry) => !isImplied(entry.path) && !isRepeat(entry)),
    ({ status, path }) => `${status} in ${parentOf(path) || "the sandbox"}`,
  );
  const label = (entry: CensusEntry): string =>
    entry.path.slice(entry.path.lastIndexOf(".") + 1) +
    (entry.status === "different" ? ` (${entry.target}, not ${entry.reference})` : "");
  return [...groups].map(([title, members]) => `${title}: ${members.map(label).join(", ")}`).toSorted();
}

export function formatCensusSummary(entries: readonly CensusEntry[]): string {
  const counts = [...Map.groupBy(entries, ({ status }) => status)].map(([status, { length }]) => `${length} ${status}`);
  return `census: ${entries.length} entries, ${counts.join(", ")}`;
}

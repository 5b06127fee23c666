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

/** One entry for each function, however many names it has. Where any name is not excused, that one stands for it. */
export function distinctFunctions(entries: readonly CensusEntry[]): CensusEntry[] {
  const byFunction = Map.groupBy(
    entries.filter(({ sameAs }) => sameAs !== undefined),
    ({ sameAs }) => sameAs,
  );
  return Array.from(byFunction.values(), (names) => names.find(({ status }) => status !== "excused") ?? names[0]!);
}

export function formatCensusSummary(entries: readonly CensusEntry[]): string {
  const functions = distinctFunctions(entries);
  const counts = [...Map.groupBy(functions, ({ status }) => status)].map(
    ([status, { length }]) => `${length} ${status}`,
  );
  return `census: ${functions.length} distinct functions (${counts.join(", ")}) among ${entries.length} names`;
}

// What this process's runners use. The figures come from /proc, so they need Linux.
import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { readFileSync } from "node:fs";

const children = new Set<ChildProcess>();
subscribe("child_process", (event) => {
  const { process: child } = event as { process: ChildProcess };
  children.add(child.once("close", () => children.delete(child)));
});

export const runners = (): ChildProcess[] =>
  [...children].filter(({ spawnargs }) => spawnargs.includes("--permission"));

/** In MB. `Private_Dirty` is what one more runner costs; `Rss` also counts the Node binary that all share. */
export function runnerMemory(field: "Rss" | "Private_Dirty"): number {
  const sizes = runners().map(({ pid }) =>
    new RegExp(`^${field}:\\s+(\\d+)`, "m").exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8")),
  );
  return sizes.reduce((sum, size) => sum + Number(size?.[1] ?? 0), 0) / 1024;
}

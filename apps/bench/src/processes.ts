// What this process's runners use. The figures come from /proc, so they need Linux.
import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { readdirSync, readFileSync } from "node:fs";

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

function descendants(pid: number): number[] {
  // Each contender starts its children from its main thread.
  const own = readFileSync(`/proc/${pid}/task/${pid}/children`, "latin1").split(" ").filter(Boolean).map(Number);
  return own.flatMap((child) => [child, ...descendants(child)]);
}

const pagesPerMegabyte = 256;

/** In MB, of a process's descendants and maybe itself, with the pages that they share counted once. 0 if one ends meanwhile. */
export function treeMemory(pid: number, includesRoot: boolean): number {
  try {
    let [own, shared] = [0, 0];
    for (const each of [...(includesRoot ? [pid] : []), ...descendants(pid)]) {
      const [, resident = 0, fromFiles = 0] = readFileSync(`/proc/${each}/statm`, "latin1").split(" ").map(Number);
      own += resident - fromFiles;
      shared = Math.max(shared, fromFiles);
    }
    return (own + shared) / pagesPerMegabyte;
  } catch {
    return 0;
  }
}

/** In milliseconds, of all of a process's threads, by the scheduler's own count. */
export function cpuTimeOf(pid: number | undefined): number {
  const ofThread = (thread: string): number =>
    Number.parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "latin1"));
  return readdirSync(`/proc/${pid}/task`).reduce((sum, thread) => sum + ofThread(thread) / 1e6, 0);
}

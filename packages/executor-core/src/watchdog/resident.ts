import { openSync, readSync } from "node:fs";

/** `statm` counts pages, whose size Node does not tell. On x64 they are always this size. */
const pageSize = 4096;
const line = Buffer.allocUnsafeSlow(128);

export const hasStatm: boolean = process.platform === "linux" && process.arch === "x64";

export const openStatm = (pid: number | "self"): number => openSync(`/proc/${pid}/statm`, "r");

/** In MB. Without a descriptor, this process's own. A confined process cannot open one, so it must have it already. */
export function residentSize(statm: number | undefined): number {
  if (statm === undefined) return Math.ceil(process.memoryUsage.rss() / 2 ** 20);
  const [, pages] = line.toString("latin1", 0, readSync(statm, line, 0, line.length, 0)).split(" ");
  return Math.ceil((Number(pages) * pageSize) / 2 ** 20);
}

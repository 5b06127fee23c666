import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** A path for a state file, in a folder that goes when the test ends. */
export function scratchPath() {
  const folder = mkdtempSync(join(tmpdir(), "isomode durable "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, "runs.db");
}

/** A copy of a file that the first release wrote, with one paused run. */
export function storedFile() {
  const path = scratchPath();
  copyFileSync(`${import.meta.dirname}/format-1.db`, path);
  return path;
}

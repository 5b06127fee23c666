import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** A path for a state file, in a folder that goes when the test ends. */
export function scratchPath() {
  const folder = mkdtempSync(join(tmpdir(), "isomode durable "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, "runs.db");
}

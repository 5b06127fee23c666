import { mkdirSync, mkdtempSync, readdirSync, rmSync, utimesSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { withLock } from "../src/private-files.ts";

test("of several that find a dead process's lock, one works at a time", async () => {
  const folder = mkdtempSync(join(tmpdir(), "isomode-lock-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "tokens");
  mkdirSync(`${path}.lock`);
  utimesSync(`${path}.lock`, 0, 0);
  let working = 0;
  const work = async () => {
    const others = working++;
    await setTimeout(100);
    working--;
    return others;
  };
  expect(await Promise.all(Array.from({ length: 6 }, () => withLock(path, work)))).toEqual([0, 0, 0, 0, 0, 0]);
  expect(readdirSync(folder)).toEqual([]);
});

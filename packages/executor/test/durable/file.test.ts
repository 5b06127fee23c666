import { openRuntimeState } from "@isomode/executor/durable";
import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { openLedger, pay } from "./ledger.ts";
import { scratchPath } from "./scratch.ts";

function storedFile() {
  const path = scratchPath();
  copyFileSync(`${import.meta.dirname}/format-1.db`, path);
  return path;
}

function alter(path, sql) {
  using database = new DatabaseSync(path);
  database.exec(sql);
}

test("a stored file of format 1 opens, and its paused run can be approved", async () => {
  await using ledger = openLedger(storedFile());
  const [action] = await ledger.runtime.pending();
  expect(await ledger.runtime.approve(action)).toMatchObject({ status: "completed", result: "paid stored" });
});

test.for([
  ["a newer format", /has format 2, and this release reads format 1/, (path) => alter(path, "PRAGMA user_version = 2")],
  [
    "another program's database",
    /another program's database/,
    (path) => alter(path, "PRAGMA application_id = 0; PRAGMA user_version = 0"),
  ],
  ["a file that is no database", /is not a database/, (path) => writeFileSync(path, "notes\n".repeat(100))],
  ["a file cut short", /is corrupt/, (path) => writeFileSync(path, readFileSync(path).subarray(0, 9000))],
  [
    "a file with a damaged page",
    /is corrupt/,
    (path) => writeFileSync(path, readFileSync(path).fill(0xff, 3 * 4096, 4 * 4096)),
  ],
])("%s is refused and left as it was", ([, message, spoil]) => {
  const path = storedFile();
  spoil(path);
  const before = readFileSync(path);
  expect(() => openRuntimeState({ path })).toThrow(message);
  expect(() => openRuntimeState({ path })).toThrow(path);
  expect(readFileSync(path).equals(before)).toBe(true);
  expect(readdirSync(dirname(path))).toEqual(["runs.db"]);
});

test("a file that cannot be written is refused and left as it was", () => {
  const path = storedFile();
  const before = readFileSync(path);
  chmodSync(path, 0o444);
  chmodSync(dirname(path), 0o777);
  // Permissions do not bind root, so the child gives that up once it has loaded.
  const script = `
    const { openRuntimeState } = await import("@isomode/executor/durable");
    if (process.getuid() === 0) process.setuid(65534);
    try { openRuntimeState({ path: process.argv[1] }) } catch (error) { console.log(error.message) }`;
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", script, path], { encoding: "utf8" });
  expect(output).toContain("cannot be written");
  expect(readFileSync(path).equals(before)).toBe(true);
});

test("a missing folder or a folder as the path is named", () => {
  const path = scratchPath();
  expect(() => openRuntimeState({ path: join(path, "below.db") })).toThrow(/its folder exists/);
  mkdirSync(path);
  expect(() => openRuntimeState({ path })).toThrow(/cannot be opened/);
});

test.for([["runs.db"], [null], [{ file: "runs.db" }], [{ path: "" }], [{ path: 1 }]])(
  "the options %j are refused",
  ([options]) => {
    expect(() => openRuntimeState(options)).toThrow(/^openRuntimeState: .*path/);
  },
);

test("a file URL is a path, and closing leaves one file", async () => {
  const path = scratchPath();
  await openRuntimeState({ path: pathToFileURL(path) }).close();
  expect(readdirSync(dirname(path))).toEqual(["runs.db"]);
});

test("two states on one file in one process take turns", async () => {
  const path = scratchPath();
  await using first = openLedger(path);
  await using second = openLedger(path);
  const paused = await first.runtime.execute(pay("once"));
  const answers = await Promise.all([first, second, first].map(({ runtime }) => runtime.approve(paused)));
  expect(answers.filter(({ status }) => status === "completed")).toHaveLength(1);
  expect(first.payments()).toEqual(["once"]);
});

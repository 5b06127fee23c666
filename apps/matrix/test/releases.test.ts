import { cases, findUncovered } from "@isomode/compat-catalogue";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { lineOf, listReleases, PEER_MANIFESTS, peerRangeOf, readManifest } from "../src/releases.ts";

const releases = listReleases();
const versions = releases.map(({ version }) => version);

test.for(PEER_MANIFESTS)("the peer range is just the lines that the matrix runs: %s", (path) => {
  expect(readManifest(path).peerDependencies["@cloudflare/codemode"]).toBe(peerRangeOf(versions));
});

test("the range ends with the newest column's line", () => {
  expect(peerRangeOf(["0.1.3", "0.9.2"])).toBe(">=0.1.3 <0.10.0");
});

test("no line inside the range lacks a column", () => {
  const minors = [...new Set(versions.map(lineOf))].map((line) => Number(line.split(".")[1]));
  expect(minors).toEqual(minors.map((_, index) => minors[0] + index));
});

test("each boundary that a case names has a column on both sides", () => {
  const ordered = (boundary) => [...versions, boundary].toSorted((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const boundaries = new Set(cases.flatMap(({ since, until }) => [since, until]).filter(Boolean));
  const oneSided = [...boundaries].filter((boundary) =>
    [0, versions.length].includes(ordered(boundary).indexOf(boundary)),
  );
  expect(oneSided).toEqual([]);
});

test("a new export or executor option of upstream's is noticed", async () => {
  const newest = releases.at(-1);
  const copy = mkdtempSync(join(tmpdir(), "isomode-upstream-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  cpSync(join(newest.directory, "dist"), copy, { recursive: true });
  const edit = (name, change) => writeFileSync(join(copy, name), change(readFileSync(join(copy, name), "utf8")));
  edit("index.js", (text) => `${text}\nexport const brandNew = 1;`);
  for (const name of readdirSync(copy).filter((file) => file.endsWith(".d.ts"))) {
    edit(name, (text) => text.replace("interface DynamicWorkerExecutorOptions {", "$&\n  cpuLimit?: number;"));
  }
  const grown = { ...newest, entries: { ".": join(copy, "index.js") } };
  expect(await findUncovered(grown)).toEqual(["option cpuLimit", ". brandNew"]);
});

test("a contact point whose cases are gone is noticed", async () => {
  const remaining = cases.filter(({ covers }) => covers !== "contract/modules");
  expect(await findUncovered(releases.at(-1), remaining)).toEqual(["option modules"]);
});

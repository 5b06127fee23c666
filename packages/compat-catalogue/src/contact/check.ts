import { readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Case } from "../case/case.ts";
import { cases as written } from "../cases/index.ts";
import type { Upstream } from "../reference/upstream.ts";
import { contactPoints } from "./contact-points.ts";

/** The interfaces through which a caller configures an executor, by the word that their fields go under. */
const INTERFACES = {
  option: "DynamicWorkerExecutorOptions",
  "execute option": "ExecuteOptions",
  provider: "ResolvedProvider",
};

async function exportsOf(file: string): Promise<string[]> {
  const { build } = await import("esbuild");
  const { metafile } = await build({ entryPoints: [file], write: false, metafile: true, format: "esm" });
  return Object.values(metafile.outputs).flatMap((output) => output.exports);
}

function fieldsOf(declarations: string, name: string): string[] {
  const body = new RegExp(String.raw`^interface ${name} \{$(.*?)^\}`, "ms").exec(declarations)?.[1] ?? "";
  return Array.from(body.matchAll(/^ {2}(?:readonly )?(\w+)\??[:(]/gm), ([, field]) => field ?? "");
}

/** Lists a release's exports and its executor's options, named as in `contactPoints`. */
async function listContactPoints({ version, entries }: Upstream): Promise<string[]> {
  const directory = dirname(entries["."] ?? "");
  const files = (await readdir(directory)).filter((name) => name.endsWith(".d.ts"));
  const declarations = (await Promise.all(files.map((name) => readFile(join(directory, name), "utf8")))).join("\n");
  const points = Object.entries(INTERFACES).flatMap(([word, name]) =>
    fieldsOf(declarations, name).map((field) => `${word} ${field}`),
  );
  if (!points.includes("option loader")) throw new Error(`Cannot read the executor's options in upstream ${version}.`);
  for (const [entry, file] of Object.entries(entries)) {
    points.push(...(await exportsOf(file)).map((name) => `${entry} ${name}`));
  }
  return points;
}

/** Says which of a release's contact points no case covers and nothing excuses. */
export async function findUncovered(upstream: Upstream, cases: readonly Case[] = written): Promise<string[]> {
  const covered = new Set(cases.map(({ covers }) => covers));
  return (await listContactPoints(upstream)).filter((point) => {
    const coverage = contactPoints[point];
    return !coverage || ("cases" in coverage && !covered.has(coverage.cases));
  });
}

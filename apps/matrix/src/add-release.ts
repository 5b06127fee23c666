// Adds a release of upstream as a column, names the cases that it moved, and runs our executor against it.
import { type CaseResult, cases, compareVersions, diffOutcomes, formatDifferences } from "@isomode/compat-catalogue";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { lineOf, listReleases, MATRIX, PEER_MANIFESTS, peerRangeOf } from "./releases.ts";

const pnpm = (...args: string[]): string => execFileSync("pnpm", args, { cwd: MATRIX, encoding: "utf8" }).trim();

function describeMoves(before: readonly CaseResult[], after: readonly CaseResult[]): string[] {
  return after.flatMap(({ id, reference, verdict }, index) => {
    const earlier = before[index];
    // A blocked case's outcome may quote a line of upstream's harness, so only its verdict can tell.
    if (earlier?.verdict.kind === "blocked" && verdict.kind === "blocked") return [];
    const differences = diffOutcomes(earlier?.reference ?? {}, reference ?? {});
    return differences.length > 0 ? [[`moved: ${id}`, ...formatDifferences(differences)].join("\n")] : [];
  });
}

function widenPeerRange(): void {
  const range = peerRangeOf(listReleases().map(({ version }) => version));
  for (const path of PEER_MANIFESTS) {
    writeFileSync(path, readFileSync(path, "utf8").replace(/("@cloudflare\/codemode": ")>=[^"]+/, `$1${range}`));
  }
}

async function addRelease(version: string): Promise<void> {
  pnpm("add", "--save-dev", "--save-exact", `codemode-${version}@npm:@cloudflare/codemode@${version}`);
  const releases = listReleases();
  const added = releases.find((release) => release.version === version);
  if (!added) throw new Error(`@cloudflare/codemode@${version} was not installed.`);
  const neighbour =
    releases.findLast((release) => compareVersions(release.version, added.version) < 0) ?? releases[1] ?? added;

  // Imported only now, because it reads the list of columns as it loads.
  const { runColumn } = await import("./matrix.ts");
  const before = await runColumn(neighbour, cases);
  const { results, isGreen } = await runColumn(added, cases);
  const moves = describeMoves(before.results, results);
  console.log([...moves, `${moves.length} cases moved from ${neighbour.version} to ${version}.`].join("\n"));

  // Inside a line, an older release keeps its column only if a boundary lies between the two.
  const isSuperseded =
    lineOf(neighbour.version) === lineOf(version) && compareVersions(neighbour.version, added.version) < 0;
  if (isSuperseded && moves.length === 0 && neighbour !== releases[0]) pnpm("remove", `codemode-${neighbour.version}`);
  widenPeerRange();
  pnpm("install", "--no-frozen-lockfile");
  console.log("When the column is green, run: npm run matrix -- --write");
  if (!isGreen) process.exitCode = 1;
}

const asked = process.argv[2] ?? "latest";
if (!/^(latest|\d+\.\d+\.\d+)$/.test(asked))
  throw new Error(`Give a release, such as 0.6.0, or "latest"; not "${asked}".`);
const version = asked === "latest" ? pnpm("view", "@cloudflare/codemode", "version") : asked;
if (listReleases().some((release) => release.version === version)) console.log(`${version} is already a column.`);
else await addRelease(version);

// Durable runs on each store. Postgres is the server that ISOMODE_POSTGRES_URL names, and its tables stay behind.
import { openRuntimeState, type RuntimeStateOptions } from "@isomode/executor/durable";
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { figure } from "../statistics.ts";
import { costOfNames, type Costs, costWithRuns } from "./growth.ts";

const { values } = parseArgs({
  options: { many: { type: "string", default: "10000" }, seconds: { type: "string", default: "5" } },
});
const [few, many] = [100, Number(values.many)];

async function callsPerSecond(options: RuntimeStateOptions, count: number): Promise<number> {
  const settings = JSON.stringify({ options, milliseconds: Number(values.seconds) * 1000 });
  const hosts = Array.from({ length: count }, () => fork(join(import.meta.dirname, "host-process.ts"), [settings]));
  await Promise.all(hosts.map((host) => once(host, "message")));
  const exits = hosts.map((host) => once(host, "exit"));
  for (const host of hosts) host.send("go");
  const rates = await Promise.all(hosts.map((host) => once(host, "message")));
  await Promise.all(exits);
  return rates.reduce((total, [rate]) => total + Number(rate), 0);
}

function printGrowth(before: Costs, after: Costs): void {
  for (const [what, cost] of Object.entries(before)) {
    const later = after[what] ?? NaN;
    console.log(`  ${what}: ${figure(cost)} ms at ${few}, ${figure(later)} ms at ${many} (×${figure(later / cost)})`);
  }
}

async function measureStore(title: string, fresh: (name: string) => RuntimeStateOptions): Promise<void> {
  console.log(title);
  for (const hosts of [1, 4]) {
    console.log(
      `  Connector calls a second, ${hosts} at once: ${figure(await callsPerSecond(fresh(`hosts${hosts}`), hosts))}`,
    );
  }
  await using named = openRuntimeState(fresh("names"));
  printGrowth(...(await costOfNames(named, few, many)));
  await using filled = openRuntimeState(fresh("runs"));
  printGrowth(await costWithRuns(filled, few), await costWithRuns(filled, many));
}

const folder = mkdtempSync(join(tmpdir(), "isomode-bench-"));
try {
  await measureStore("SQLite", (name) => ({ path: join(folder, `${name}.db`) }));
} finally {
  rmSync(folder, { recursive: true });
}

const postgres = process.env["ISOMODE_POSTGRES_URL"];
if (postgres) await measureStore("Postgres", (name) => ({ postgres, schema: `bench_${Date.now()}_${name}` }));
else console.log("Postgres is left out: ISOMODE_POSTGRES_URL is not set.");

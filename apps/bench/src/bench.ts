// npm run bench -- [workload ids] [--only isomode,upstream] [--rounds 5] [--json file] [--chart file]
import { type ChildProcess, fork } from "node:child_process";
import { writeFileSync } from "node:fs";
import { availableParallelism, cpus, totalmem } from "node:os";
import { setTimeout as delay } from "node:timers/promises";
import { parseArgs } from "node:util";
import type { Order, Round } from "./contender-process.ts";
import { type ContenderName, contenders } from "./contenders/contender.ts";
import { footprint } from "./footprint.ts";
import { chart, markdownTable, type Row, table } from "./report.ts";
import { summarise } from "./statistics.ts";
import { type Workload, workloads } from "./workloads.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: "string", default: Object.keys(contenders).join() },
    rounds: { type: "string", default: "5" },
    json: { type: "string" },
    chart: { type: "string" },
  },
});

function choose<Name extends string>(what: string, given: readonly string[], known: readonly Name[]): Name[] {
  const unknown = given.find((name) => !known.includes(name as Name));
  if (unknown !== undefined) throw new Error(`Unknown ${what} "${unknown}". Choose from: ${known.join(", ")}.`);
  return known.filter((name) => given.length === 0 || given.includes(name));
}

function reply(child: ChildProcess): Promise<Round> {
  return new Promise((resolve, reject) => {
    const died = (): void => reject(new Error(`The process of ${child.spawnargs.at(-1)} died.`));
    child.once("exit", died).once("message", (round: Round) => {
      child.off("exit", died);
      resolve(round);
    });
  });
}

async function ask(child: ChildProcess, order: Order): Promise<Round> {
  // Whatever the last contender does after its round, such as collecting isolates, is not this one's cost.
  await delay(200);
  child.send(order);
  return reply(child);
}

/** Contenders take turns round by round, so that a slow minute of the machine falls on all of them. */
async function compare(workload: Workload, processes: ReadonlyMap<ContenderName, ChildProcess>): Promise<Row> {
  const rounds = new Map<ContenderName, Round[]>();
  let stall = 0;
  for (let round = 0; round <= Number(values.rounds); round++) {
    for (const [name, child] of processes) {
      const result = await ask(child, { workload, watchLoop: false });
      // The first round warms up.
      if (round > 0) rounds.set(name, [...(rounds.get(name) ?? []), result]);
      if (round === 0 && name === "isomode") ({ stall } = await ask(child, { workload, watchLoop: true }));
    }
  }
  const times: Row["times"] = {};
  for (const [name, results] of rounds) {
    const error = results.find((result) => result.error)?.error;
    const samples = results.flatMap((result) => result.samples ?? []);
    if (error) console.error(`${name} fails ${workload.id}: ${error}`);
    if (error && name === "isomode") process.exitCode = 1;
    if (error || samples.length > 0) times[name] = error ? { error } : summarise(samples);
  }
  const [ours, theirs] = [times.isomode, times.upstream].map((time) =>
    time && "median" in time ? time.median : undefined,
  );
  return {
    id: workload.id,
    title: workload.title,
    times,
    ratio: ours && theirs && theirs / ours,
    target: workload.target,
    stall,
  };
}

const ids = choose(
  "workload",
  positionals,
  workloads.map(({ id }) => id),
);
const processes = new Map<ContenderName, ChildProcess>();
for (const name of choose("contender", values.only.split(","), Object.keys(contenders) as ContenderName[])) {
  const execArgv = name === "floor" || name === "tanstack" ? ["--no-node-snapshot"] : [];
  const child = fork(`${import.meta.dirname}/contender-process.ts`, [name], { execArgv });
  processes.set(name, child);
  await reply(child);
}

const rows: Row[] = [];
for (const workload of workloads.filter(({ id }) => ids.includes(id))) {
  console.error(`measuring ${workload.id}`);
  rows.push(await compare(workload, processes));
}
for (const child of processes.values()) child.disconnect();

const figures = positionals.length === 0 ? await footprint() : {};
const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${process.platform} ${process.arch}, Node ${process.versions.node}`;
console.log(`${machine}\nMilliseconds: median (p99).\n\n${table(rows)}`);
if (positionals.length === 0) console.log(`\n${markdownTable([["Isomode", "Measured"], ...Object.entries(figures)])}`);

const json = JSON.stringify({ machine, rows, figures });
if (values.json) writeFileSync(values.json, json);
else console.log(`\n${json}`);
if (values.chart) writeFileSync(values.chart, chart(rows));

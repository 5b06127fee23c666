// The waiting workload. Each row starts a contender anew, gives it one run, and then batch after batch with no pause.
import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { type ContenderName, contenders } from "./contenders/contender.ts";
import { ask, launch } from "./contenders/launch.ts";
import { treeMemory } from "./processes.ts";
import { markdownTable } from "./report.ts";
import { figure, summarise } from "./statistics.ts";
import { waiting } from "./workloads.ts";

const sizes = [10, 50, 200, 1000];
const batches = 6;
/** The steady state is from the third batch on. */
const settling = 2;

interface Measured {
  readonly first: number;
  readonly median: number;
  readonly mean: number;
  readonly memory: number;
}

async function measureBatches(name: ContenderName, runs: number, tenant?: string): Promise<Measured | undefined> {
  const child = await launch(name);
  let memory = 0;
  // Upstream's own process is wrangler, which is no part of workerd.
  const sampler = setInterval(() => (memory = Math.max(memory, treeMemory(child.pid ?? 0, name !== "upstream"))), 200);
  try {
    await ask(child, { workload: waiting(1, tenant), watchLoop: false });
    await delay(1000);
    const times: number[] = [];
    for (let batch = 0; batch < batches; batch++) {
      const { samples: [time] = [], error } = await ask(child, { workload: waiting(runs, tenant), watchLoop: false });
      if (time === undefined) throw new Error(error);
      times.push(time);
    }
    const { median, mean } = summarise(times.slice(settling));
    return { first: times[0] ?? NaN, median, mean, memory };
  } catch (error) {
    console.error(`${name} fails ${runs} waiting runs: ${String(error)}`);
    if (name === "isomode") process.exitCode = 1;
    return undefined;
  } finally {
    clearInterval(sampler);
    if (child.connected) {
      child.disconnect();
      await once(child, "exit");
    }
  }
}

export async function waitingTable(names: readonly ContenderName[]): Promise<string> {
  const rows = [
    ["At once", "Contender", "First batch", "From the third", "Peak MB", "Ratio, first", "Ratio, from the third"],
  ];
  const entrants = names.flatMap((name): { name: ContenderName; tenant?: string }[] => {
    if (name === "upstream" || name === "floor") return [];
    return name === "isomode" ? [{ name }, { name, tenant: "acme" }] : [{ name }];
  });
  for (const runs of sizes) {
    console.error(`measuring ${runs} waiting runs`);
    const theirs = names.includes("upstream") ? await measureBatches("upstream", runs) : undefined;
    const add = (title: string, measured: Measured | undefined): void => {
      const ratio = (of: keyof Measured): string => (theirs && measured ? `${figure(theirs[of] / measured[of])}×` : "");
      const ratios =
        title.startsWith("Isomode") && theirs ? [ratio("first"), `${ratio("median")} / ${ratio("mean")}`] : ["", ""];
      const cells = measured
        ? [figure(measured.first), `${figure(measured.median)} / ${figure(measured.mean)}`, figure(measured.memory)]
        : ["fails", "", ""];
      rows.push([runs.toLocaleString("en-US"), title, ...cells, ...ratios]);
    };
    if (names.includes("upstream")) add(contenders.upstream, theirs);
    for (const { name, tenant } of entrants) {
      add(`${contenders[name]}${tenant ? ", one tenant" : ""}`, await measureBatches(name, runs, tenant));
    }
  }
  return markdownTable(rows);
}

// npm run soak -- [runs]: healthy runs beside runaways, while runners are killed at random. It needs Linux.
import { readdirSync } from "node:fs";
import { setImmediate as nextTurn, setTimeout as delay } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { createPool, IsolateExecutor } from "@isomode/executor";
import { checkHeavyInputs, mostResident } from "./heavy.ts";
import { runners } from "./processes.ts";
import { markdownTable } from "./report.ts";
import { figure } from "./statistics.ts";

const total = Number(process.argv[2] ?? 20_000);
const concurrency = 32;
const deadline = 500;
const killInterval = 1000;

const runaways = [
  "while (true) {}",
  "await codemode.id(1); while (true) {}",
  "while (true) await 0",
  "/^(a+)+$/.test('a'.repeat(50) + '!')",
  "const m = new Map(); for (let i = 0; ; i++) m.set(i, i)",
  "Array.from({ length: 1e8 }, (_, i) => i).length",
  "'x'.repeat(2e8).split('').length",
  "new Array(1e9).fill(0).length",
  "7n ** 300000000n > 0n",
  "[].includes.call({ length: 2 ** 53 }, 1)",
  "const b = new ArrayBuffer(0, { maxByteLength: 2 ** 30 }); b.resize(2 ** 30); for (;;) new Uint8Array(b).fill(1)",
  "const m = new WebAssembly.Memory({ initial: 16000 }); for (;;) new Uint8Array(m.buffer).fill(1)",
  "const a = []; for (;;) a.push(new Intl.DateTimeFormat('en-US', { dateStyle: 'full' }))",
  "return { get a() { for (;;); } }",
  "codemode.id({ toJSON() { for (;;); } })",
  "for (;;) console.log('x'.repeat(100))",
  "for (;;) setTimeout(() => {})",
  "for (;;) codemode.id(1)",
  "for (;;) await Promise.all(Array.from({ length: 1000 }, () => codemode.id(1)))",
  "codemode.hang()",
];

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc") as () => void;

const pool = createPool();
const [healthy, hasty] = [new IsolateExecutor({ pool }), new IsolateExecutor({ pool, timeout: deadline })];
const counts = { answered: 0, runaways: 0, kills: 0, lostToKills: 0, calls: 0 };
const faults: string[] = [];
const samples: string[][] = [];
const usage: { heap: number; spareDescriptors: number }[] = [];
let longestOverrun = 0;

const wasKilled = (error: string | undefined): boolean => error?.includes("killed by SIGKILL") === true;

async function runHealthy(number: number): Promise<void> {
  const seen: unknown[] = [];
  const id = (value: unknown): unknown => (seen.push(value), number % 10 === 0 ? delay(5, value) : value);
  const code = `async () => { console.log("run"); return [await codemode.id(${number}), ...(await Promise.all([1, 2].map((n) => codemode.id(n))))] }`;
  const { result, error, logs } = await healthy.run(code, { id });
  counts.calls += seen.length;
  const expected = String([number, 1, 2]);
  if (wasKilled(error) && expected.startsWith(String(seen))) counts.lostToKills++;
  else if (String(result) !== expected || String(seen) !== expected || String(logs) !== "run")
    faults.push(`run ${number}: ${error ?? String(result)}`);
}

async function runRunaway(): Promise<void> {
  const body = runaways[counts.runaways++ % runaways.length];
  const { failure, logs, stats } = await hasty.run(`console.log("so far"); ${body}`, {
    id: (value: unknown) => value,
    hang: () => new Promise(() => {}),
  });
  longestOverrun = Math.max(longestOverrun, stats.runTime - deadline);
  if (wasKilled(failure?.message)) counts.lostToKills++;
  else if (!/timeout|memory|limit/.test(failure?.kind ?? "") || logs?.[0] !== "so far")
    faults.push(`${body}: ${failure?.message}`);
}

async function sample(): Promise<void> {
  await nextTurn();
  collectGarbage();
  const { heapUsed, rss } = process.memoryUsage();
  const descriptors = readdirSync("/proc/self/fd").length;
  usage.push({ heap: heapUsed / 2 ** 20, spareDescriptors: descriptors - 3 * runners().length });
  samples.push(
    [counts.answered, figure(heapUsed / 2 ** 20), figure(rss / 2 ** 20), descriptors, runners().length].map(String),
  );
}

const killer = setInterval(() => {
  const alive = runners();
  if (alive[Math.floor(Math.random() * alive.length)]?.kill("SIGKILL")) counts.kills++;
}, killInterval);

let next = 0;
const start = performance.now();
await Promise.all(
  Array.from({ length: concurrency }, async () => {
    while (next < total) {
      const number = ++next;
      await (number % 100 === 0 ? runRunaway() : runHealthy(number));
      if (++counts.answered % Math.ceil(total / 5) === 0) await sample();
    }
  }),
);
clearInterval(killer);
const seconds = (performance.now() - start) / 1000;
await pool.close();

const [first, last] = [usage[0], usage.at(-1)];
if (counts.lostToKills > counts.kills) faults.push("More runs were lost than runners killed.");
if (longestOverrun > 250) faults.push(`A runaway ended ${figure(longestOverrun)} ms after its deadline.`);
if (first && last && last.heap > first.heap + 10) faults.push("The host's heap grew.");
if (first && last && last.spareDescriptors > first.spareDescriptors + 6)
  faults.push("The host holds more descriptors.");
const peak = process.resourceUsage().maxRSS / 1024;
if (peak > mostResident) faults.push(`The host grew to ${figure(peak)} MB.`);
if (runners().length > 0) faults.push("Runners outlived the pool.");

console.log(
  markdownTable([["Runs answered", "Host heap, MB", "Host resident, MB", "Descriptors", "Runners"], ...samples]),
);
console.log(
  `\n${counts.answered} runs and ${counts.calls} tool calls in ${figure(seconds)} s; ${counts.runaways} runaways, the latest ending ` +
    `${figure(longestOverrun)} ms after its deadline; ${counts.kills} runners killed, costing ${counts.lostToKills} runs; ${faults.length} faults.`,
);
faults.push(...(await checkHeavyInputs()));
for (const fault of faults.slice(0, 20)) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;

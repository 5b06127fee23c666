// What `assist` costs an arrow function that needs no help. Usage: node assist.ts [runs]
import { IsolateExecutor } from "@isomode/executor";
import { figure, median } from "./statistics.ts";

const runs = Number(process.argv[2] ?? 1000);
if (!Number.isInteger(runs) || runs < 1) throw new TypeError("The number of runs must be a whole number above 0.");

const programs = {
  "no call": "async () => 1",
  "one call and a log":
    "async () => { const row = await codemode.tool0({ id: 1 }); console.log('got', row.id); return row }",
  "100 calls in turn": "async () => { for (let id = 0; id < 100; id++) await codemode.tool0({ id }) }",
  "1,000 rows": "async () => Array.from({ length: 1000 }, (_, id) => ({ id, name: 'row' }))",
};
const tools = Object.fromEntries(Array.from({ length: 20 }, (_, index) => [`tool${index}`, (input: unknown) => input]));
const executors = [new IsolateExecutor(), new IsolateExecutor({ assist: true })];

const table: Record<string, object> = {};
for (const [name, code] of Object.entries(programs)) {
  const samples = executors.map((): number[] => []);
  // The first tenth warms up. The two take turns at going first, so that the machine's drift falls on both.
  for (let run = -Math.ceil(runs / 10); run < runs; run++) {
    for (const side of run % 2 === 0 ? [0, 1] : [1, 0]) {
      const start = performance.now();
      const { error } = await executors[side]!.execute(code, tools);
      if (error) throw new Error(error);
      if (run >= 0) samples[side]!.push(performance.now() - start);
    }
  }
  const [plain = NaN, assisted = NaN] = samples.map(median);
  table[name] = { "default, ms": figure(plain), "assist, ms": figure(assisted), ratio: (assisted / plain).toFixed(3) };
}
console.table(table);

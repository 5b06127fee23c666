// What modules and packages cost a run. Usage: node src/modules/bench.ts [runs in each round]
import { join } from "node:path";
import { IsolateExecutor, type IsolateExecutorOptions } from "@isomode/executor";
import { build } from "esbuild";
import { figure, median } from "../statistics.ts";
import { startWorker } from "../workerd.ts";
import { timeRuns, type Trial } from "./time-runs.ts";

const runs = Number(process.argv[2] ?? 40);
if (!Number.isInteger(runs) || runs < 1) throw new Error("The number of runs must be a whole number above 0.");
/** The sides take turns, so that a change in the machine's pace falls on both. */
const rounds = 5;

const worker = await startWorker(join(import.meta.dirname, "worker.ts"));

type Side = (trial: Trial) => Promise<number[]>;

const isomode =
  (options: IsolateExecutorOptions): Side =>
  (trial) =>
    timeRuns(() => new IsolateExecutor(options), trial);

const upstream =
  (modules: IsolateExecutorOptions["modules"]): Side =>
  (trial) =>
    worker.time({ ...trial, modules });

/** Each side's first run is left out, and no other. */
async function compare(name: string, program: Omit<Trial, "runs">, sides: Record<string, Side>): Promise<void> {
  const timed = Object.entries(sides).map(([label, side]) => ({ label, side, samples: [] as number[] }));
  for (const { side } of timed) await side({ ...program, runs: 1 });
  for (let round = 0; round < rounds; round++) {
    for (const { side, samples } of timed) samples.push(...(await side({ ...program, runs })));
  }
  const base = median(timed[0]!.samples);
  console.log(name);
  for (const { label, samples } of timed) {
    const time = median(samples);
    console.log(`  ${label}: ${figure(time)} ms, ${figure(base / time)}× as fast as the first`);
  }
}

const { outputFiles } = await build({
  stdin: { contents: 'export { default } from "lodash"', resolveDir: import.meta.dirname },
  bundle: true,
  minify: true,
  format: "esm",
  write: false,
});
const lodash = outputFiles[0]!.text;
const copies = Array.from({ length: Math.ceil(1e6 / lodash.length) }, (_, index) => [
  `${index}.js`,
  `${lodash}// ${index}`,
]);
const unused = Object.fromEntries(copies) as Record<string, string>;
const packagesFrom = join(import.meta.dirname, "../../../examples");
const ten = ["lodash", "zod", "date-fns", "papaparse", "yaml", "cheerio", "jszip", "xlsx", "xxhash-wasm", "ai"];

const trivial = { code: "async () => 1", expected: 1 };
const grouping = {
  code: `async () => {
    const { default: _ } = await import("lodash");
    return _.sumBy(_.groupBy(_.range(100).map((n) => ({ n })), ({ n }) => n % 2)[1], "n");
  }`,
  expected: 2500,
};
const bundled = { lodash: { js: lodash } };

try {
  await isomode({})({ ...trivial, runs: rounds * runs });
  await compare("A trivial run", trivial, {
    "no packages": isomode({}),
    "ten listed": isomode({ packages: ten, packagesFrom }),
  });
  await compare("With 1 MB of unused modules", trivial, {
    upstream: upstream(unused),
    Isomode: isomode({ modules: unused }),
  });
  await compare("A program that imports lodash", grouping, {
    upstream: upstream(bundled),
    "Isomode, the same bundle": isomode({ modules: bundled }),
    "Isomode, as a package": isomode({ packages: ["lodash"], packagesFrom }),
  });
} finally {
  await worker.close();
}

// What the soak runs: healthy programs of every kind, and runaways.
import { setTimeout as delay } from "node:timers/promises";
import type { ExecuteOptions, IsolateExecutorOptions, RunResult } from "@isomode/executor";

export const runaways: readonly string[] = [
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

/** A program that logs "run", calls `codemode.id` with its number, 1 and 2, and returns those three. */
export interface HealthyRun {
  readonly code: string;
  readonly executor?: IsolateExecutorOptions;
  readonly call?: ExecuteOptions;
  /** Anything more that must hold of its answer. */
  readonly holds?: (outcome: RunResult) => boolean;
}

const calls = (number: string | number): string =>
  `[await codemode.id(${number}), ...(await Promise.all([1, 2].map((n) => codemode.id(n))))]`;

const plain = (number: number): HealthyRun => ({ code: `async () => { console.log("run"); return ${calls(number)} }` });

const withPackage = (number: number): HealthyRun => ({
  code: `async () => { console.log("run"); const { default: sum } = await import("lodash/sum"); return ${calls(`sum([${number}, 0])`)} }`,
  executor: { packages: ["lodash"], packagesFrom: import.meta.dirname },
});

const withFiles = (number: number): HealthyRun => ({
  code: `async () => { console.log("run"); const fs = await import("node:fs/promises");
    await fs.rename("/tmp/in/a", "/tmp/out"); return ${calls(`Number(await fs.readFile("/tmp/out", "utf8"))`)} }`,
  call: { files: { "in/a": String(number) } },
  holds: ({ files }) => new TextDecoder().decode(files?.out) === String(number),
});

const assisted = (number: number): HealthyRun => ({
  code: `const first: number = ${number};\nasync function main() { console.log("run"); return ${calls("first")} }`,
  executor: { assist: true },
});

/** Of each sixteen runs, one is of each of these kinds, and the rest are plain. */
const kinds = [withPackage, withFiles, assisted];

export const healthyRun = (number: number): HealthyRun => (kinds[number % 16] ?? plain)(number);

/** Two runs in five have one of three tenants, and every so often one has a tenant that is never seen again. */
export function tenantOf(number: number): string | undefined {
  if (number % 2003 === 0) return `once ${number}`;
  return number % 5 < 2 ? `tenant ${number % 3}` : undefined;
}

/** One run in eleven waits a little on each call. */
export const answerOf = (number: number, value: unknown): unknown => (number % 11 === 0 ? delay(5, value) : value);

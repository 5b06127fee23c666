import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";

export const timeout = defineCases(
  "contract/timeout",
  [
    { name: "a promise that never settles", code: program`await new Promise(() => {})`, fails: true },
    {
      name: "a tool that never answers, with the logs so far",
      code: program`console.log('waiting'); await codemode.hang({})`,
      fails: true,
    },
    { name: "a connector that never answers", code: program`await crm.hang()`, connectors: ["crm"], fails: true },
    { name: "a timer beyond the limit", code: program`await new Promise((r) => setTimeout(r, 60000))`, fails: true },
    {
      name: "an interval that never ends",
      code: program`await new Promise(() => setInterval(() => {}, 50))`,
      fails: true,
    },
    {
      name: "the program cannot catch it",
      code: program`try { await codemode.hang({}) } catch { return 'caught' } finally { console.log('never') }`,
      fails: true,
    },
    { name: "a program inside the limit is untouched", code: program`return codemode.wait(20)`, timeout: 30_000 },
    {
      name: "300,000 promises that have rejected are caught in time",
      code: program`return (await Promise.allSettled(Array.from({ length: 300000 }, () => Promise.reject(0)))).length`,
      timeout: 2000,
      blocked: { by: "caught-rejections", reference: { result: 300_000 }, target: { error: "Execution timed out" } },
    },
    {
      name: "an endless loop",
      code: program`console.log('spinning'); while (true) {}`,
      unavailable: {
        reason: "An endless loop hangs local workerd.",
        target: { error: "Execution timed out", logs: ["spinning"] },
      },
    },
    {
      name: "an endless loop after an await",
      code: program`await codemode.id(1); for (;;) {}`,
      unavailable: { reason: "An endless loop hangs local workerd.", target: { error: "Execution timed out" } },
    },
    {
      name: "endless microtasks",
      code: program`for (;;) await null`,
      unavailable: {
        reason: "Endless microtasks starve local workerd's timers.",
        target: { error: "Execution timed out" },
      },
    },
    {
      name: "an endless allocation",
      code: program`const all = new Map(); for (let i = 0; ; i++) all.set(i, 'entry ' + i)`,
      timeout: 30_000,
      unavailable: { reason: "Local workerd enforces no memory limit.", target: { error: /memory/i } },
    },
  ],
  { timeout: 1000 },
);

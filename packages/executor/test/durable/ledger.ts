// A runtime whose one action appends a line to a file beside the state, so that any process can count its effects.
import { IsolateExecutor } from "@isomode/executor";
import { CodemodeConnector, createCodemodeRuntime } from "@isomode/executor/codemode";
import { openRuntimeState } from "@isomode/executor/durable";
import { appendFileSync, existsSync, readFileSync } from "node:fs";

export const pay = (label) => ({ code: `async () => ledger.pay(await ledger.quote(${JSON.stringify(label)}))` });

export function openLedger(path, { name, afterPaying } = {}) {
  const ctx = openRuntimeState({ path });
  const book = `${path}.ledger`;
  class Ledger extends CodemodeConnector {
    name = () => "ledger";
    tools = () => ({
      quote: { execute: (label) => label },
      pay: {
        requiresApproval: true,
        async execute(label) {
          appendFileSync(book, `${label}\n`);
          await afterPaying?.();
          return `paid ${label}`;
        },
      },
    });
  }
  const connectors = [new Ledger(ctx, {})];
  return {
    runtime: createCodemodeRuntime({ ctx, name, connectors, executor: new IsolateExecutor(), maxExecutions: 100_000 }),
    payments: () => (existsSync(book) ? readFileSync(book, "utf8").trimEnd().split("\n") : []),
    [Symbol.asyncDispose]: () => ctx.close(),
  };
}

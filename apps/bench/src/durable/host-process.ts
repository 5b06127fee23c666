// One host: it runs programs of sequential connector calls on a runtime of its own, and reports its calls a second.
import { IsolateExecutor } from "@isomode/executor";
import { openRuntimeState } from "@isomode/executor/durable";
import { once } from "node:events";
import { createRuntime } from "./runtime.ts";

const CALLS = 50;
const code = `async () => { for (let n = 0; n < ${CALLS}; n++) await shop.read(n); return "done" }`;

const { options, milliseconds } = JSON.parse(process.argv[2] ?? "");
await using ctx = openRuntimeState(options);
const runtime = createRuntime(ctx, `host-${process.pid}`, new IsolateExecutor());

async function run(): Promise<void> {
  const output = await runtime.execute({ code });
  if (output.status !== "completed") throw new Error(`The run did not complete: ${JSON.stringify(output)}`);
}

await run();
process.send?.("ready");
await once(process, "message");
const start = performance.now();
let calls = 0;
for (; performance.now() - start < milliseconds; calls += CALLS) await run();
process.send?.((calls * 1000) / (performance.now() - start), () => process.disconnect());

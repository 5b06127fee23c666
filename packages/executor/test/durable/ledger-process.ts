// Another process on the same state file. It acknowledges by a synchronous write, which a kill cannot take back.
import { writeSync } from "node:fs";
import { createInterface } from "node:readline";
import { openLedger, pay } from "./ledger.ts";

const [path, role] = process.argv.slice(2);
const acknowledge = (message) => writeSync(1, `${JSON.stringify(message)}\n`);
const stall = () => new Promise(() => acknowledge({ stalled: true }));
const { runtime } = openLedger(path, { afterPaying: role === "stall" ? stall : undefined });

if (role === "churn") {
  for (let count = 0; ; count++) {
    const paused = await runtime.execute(pay(`${process.pid}-${count}`));
    acknowledge(paused);
    if (count % 2 === 0) acknowledge(await runtime.approve(paused));
  }
}

acknowledge({ ready: true });
for await (const line of createInterface({ input: process.stdin })) {
  const [method, argument] = JSON.parse(line);
  acknowledge(await runtime[method](argument));
}

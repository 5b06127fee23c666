import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { openLedger, pay } from "./ledger.ts";
import { scratchPath } from "./scratch.ts";

// The races are worth running far more often than one test run can afford: ISOMODE_REPEAT=100.
const raced = { repeats: Number(process.env.ISOMODE_REPEAT ?? 2) - 1 };

function start(path, role = "serve") {
  const child = spawn(process.execPath, [`${import.meta.dirname}/ledger-process.ts`, path, role], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const closed = once(child, "close");
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const next = async () => JSON.parse((await lines.next()).value ?? "null");
  const kill = async () => {
    child.kill("SIGKILL");
    await closed;
  };
  onTestFinished(kill);
  const ask = (...call) => {
    child.stdin.write(`${JSON.stringify(call)}\n`);
    return next();
  };
  return { next, ask, kill };
}

test("two processes that approve at once run the action once", raced, async () => {
  const path = scratchPath();
  // Both also race to create the file.
  const approvers = [start(path), start(path)];
  expect(await Promise.all(approvers.map(({ next }) => next()))).toEqual([{ ready: true }, { ready: true }]);
  await using ledger = openLedger(path);
  const labels = ["a", "b", "c", "d", "e"];
  for (const label of labels) {
    const { executionId } = await ledger.runtime.execute(pay(label));
    const answers = await Promise.all(approvers.map(({ ask }) => ask("approve", { executionId })));
    expect(
      answers
        .map(({ result, error }) => result ?? error.match(/is not paused/)[0])
        .toSorted((a, b) => a.localeCompare(b)),
    ).toEqual(["is not paused", `paid ${label}`]);
  }
  expect(ledger.payments()).toEqual(labels);
});

test("a kill at any moment loses nothing that was acknowledged, and repeats no action", raced, async () => {
  const path = scratchPath();
  const worker = start(path, "churn");
  const acknowledged = [await worker.next()];
  await setTimeout(Math.random() * 150);
  await worker.kill();
  for (let message; (message = await worker.next());) acknowledged.push(message);

  await using ledger = openLedger(path);
  const stored = new Map((await ledger.runtime.executions()).map((run) => [run.id, run]));
  const latest = new Map(acknowledged.map((message) => [message.executionId, message]));
  const lost = [...latest.values()].filter(({ executionId, status, result }) => {
    const run = stored.get(executionId);
    // A paused run may have gone further before the kill, but its log must hold the action.
    return status === "completed" ? run?.result !== result : run?.log[1]?.method !== "pay";
  });
  expect(lost).toEqual([]);

  for (const action of await ledger.runtime.pending()) {
    expect(await ledger.runtime.approve(action)).toMatchObject({ result: `paid ${action.args}` });
  }
  expect(ledger.payments()).toEqual([...new Set(ledger.payments())]);
});

test("a paused run survives SIGKILL and is approved from another process", async () => {
  const path = scratchPath();
  const first = start(path);
  await first.next();
  const paused = await first.ask("execute", pay("rent"));
  await first.kill();

  await using ledger = openLedger(path);
  expect(await ledger.runtime.pending()).toEqual(paused.pending);
  expect(await ledger.runtime.approve(paused)).toMatchObject({ status: "completed", result: "paid rent" });
});

test("a run killed during an action stays running, is never repeated, and can be expired", async () => {
  const path = scratchPath();
  await using ledger = openLedger(path);
  const { executionId } = await ledger.runtime.execute(pay("once"));
  const approver = start(path, "stall");
  await approver.next();
  expect(await approver.ask("approve", { executionId })).toEqual({ stalled: true });
  await approver.kill();

  expect(await ledger.runtime.executions()).toMatchObject([{ status: "running", log: [{}, { state: "executing" }] }]);
  expect((await ledger.runtime.approve({ executionId })).error).toContain("is not paused (status: running)");
  await setTimeout(5);
  expect(await ledger.runtime.expirePaused({ maxAgeMs: 0 })).toEqual([executionId]);
  expect(await ledger.runtime.executions()).toMatchObject([{ status: "error" }]);
  expect(ledger.payments()).toEqual(["once"]);
});

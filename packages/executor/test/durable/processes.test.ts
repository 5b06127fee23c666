import { approveAction } from "@isomode/executor/durable";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { openLedger, pay, payTwice } from "./ledger.ts";
import { scratchPath } from "./scratch.ts";
import { scratchSchema, stores } from "./stores.ts";

// These are worth running far more often than one test run can afford. ISOMODE_REPEAT=50 makes 1,000 races.
const repeat = Number(process.env.ISOMODE_REPEAT ?? 1);
const races = 20 * repeat;

function start(options, book, role = "serve") {
  const script = `${import.meta.dirname}/ledger-process.ts`;
  const child = spawn(process.execPath, [script, JSON.stringify({ options, book, role })], {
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

async function audit(options, book, acknowledged) {
  await using ledger = openLedger(options, { book });
  const stored = new Map((await ledger.runtime.executions()).map((run) => [run.id, run]));
  const outcomes = acknowledged.filter(({ status }) => status === "completed" || status === "paused");
  const lost = outcomes.filter(({ executionId, status, result }) => {
    const run = stored.get(executionId);
    // A paused run may have gone further before the kill, but its log must hold the action.
    return status === "completed" ? run?.result !== result : run?.log[1]?.method !== "pay";
  });
  expect(outcomes).not.toEqual([]);

  for (const action of await ledger.runtime.pending()) {
    expect(await approveAction(ledger.runtime, action)).toMatchObject({ result: `paid ${action.args}` });
  }
  return { lost, repeated: ledger.payments().filter((label, index, all) => all.indexOf(label) < index) };
}

describe.for(stores)("on $store", ({ scratch }) => {
  test(
    "of two hosts that approve one action, one runs it, and neither the next",
    { timeout: 60_000 + races * 500 },
    async () => {
      const [options, book] = [scratch(), scratchPath()];
      // Both also race to create the tables.
      const [early, late] = [start(options, book), start(options, book)];
      await Promise.all([early, late].map(({ next }) => next()));
      expect(await Promise.all([early, late].map(({ ask }) => ask("pending")))).toEqual([[], []]);
      await using ledger = openLedger(options, { book });
      for (let round = 0; round < races; round++) {
        const { pending, executionId } = await ledger.runtime.execute(payTwice(round));
        const answers = await Promise.all([
          early.ask("approveAction", pending[0]),
          late.ask("approveAction", pending[0], (round * 7) % 26),
        ]);
        expect(answers.toSorted((a, b) => a.status.localeCompare(b.status))).toMatchObject([
          { status: "error", error: expect.stringContaining("is no longer pending") },
          { status: "paused", pending: [{ seq: 1 }] },
        ]);
        expect(await ledger.runtime.pending(executionId)).toMatchObject([{ seq: 1 }]);
      }
      expect(ledger.payments()).toEqual(Array.from({ length: races }, (_, round) => `${round} first`));

      // Upstream's call approves whatever is pending as it begins, which may be the second action. No run may fail.
      for (let round = 0; round < races / 2; round++) {
        const { executionId } = await ledger.runtime.execute(payTwice(`unnamed ${round}`));
        await Promise.all([
          early.ask("approve", { executionId }),
          late.ask("approve", { executionId }, (round * 7) % 26),
        ]);
      }
      expect((await ledger.runtime.executions()).filter(({ status }) => !/paused|completed/.test(status))).toEqual([]);
      expect(ledger.payments()).toEqual([...new Set(ledger.payments())]);
      expect(ledger.payments().filter((label) => /^unnamed .* first/.test(label))).toHaveLength(races / 2);
    },
  );

  test("a kill at any moment loses nothing acknowledged, and repeats no action", { repeats: repeat - 1 }, async () => {
    const [options, book] = [scratch(), scratchPath()];
    const worker = start(options, book, "churn");
    const acknowledged = [await worker.next()];
    await setTimeout(Math.random() * 150);
    await worker.kill();
    for (let message; (message = await worker.next());) acknowledged.push(message);
    expect(await audit(options, book, acknowledged)).toEqual({ lost: [], repeated: [] });
  });

  test("a run killed during an action stays running, is never repeated, and can be expired", async () => {
    const [options, book] = [scratch(), scratchPath()];
    await using ledger = openLedger(options, { book });
    const { executionId, pending } = await ledger.runtime.execute(pay("once"));
    const approver = start(options, book, "stall");
    await approver.next();
    expect(await approver.ask("approveAction", pending[0])).toEqual({ stalled: true });
    await approver.kill();

    expect(await ledger.runtime.executions()).toMatchObject([{ status: "running", log: [{}, { state: "executing" }] }]);
    expect((await ledger.runtime.approve({ executionId })).error).toContain("is not paused (status: running)");
    await setTimeout(5);
    expect(await ledger.runtime.expirePaused({ maxAgeMs: 0 })).toEqual([executionId]);
    expect(await ledger.runtime.executions()).toMatchObject([{ status: "error" }]);
    expect(ledger.payments()).toEqual(["once"]);
  });
});

// A command that kills the server at ISOMODE_POSTGRES_URL, and returns once it is back. Run this file by itself then.
const crash = process.env.ISOMODE_POSTGRES_CRASH;

test.runIf(crash)(
  "a kill of the server loses nothing acknowledged, and the host goes on",
  { repeats: repeat - 1 },
  async () => {
    const [options, book] = [scratchSchema(), scratchPath()];
    const worker = start(options, book, "churn");
    const acknowledged = [await worker.next()];
    await setTimeout(Math.random() * 150);
    execSync(crash);
    const readUntil = async (isIt) => {
      while (!isIt(acknowledged.at(-1))) acknowledged.push(await worker.next());
    };
    await readUntil(({ threw }) => threw);
    expect(acknowledged.at(-1).threw).toMatch(
      /^The runtime state in Postgres .* (lost its connection|cannot be reached)/,
    );
    await readUntil(({ status }) => status === "completed");
    await worker.kill();
    for (let message; (message = await worker.next());) acknowledged.push(message);
    expect(await audit(options, book, acknowledged)).toEqual({ lost: [], repeated: [] });
  },
);

// The executor bundles its own copy of the engine, so these are two copies of everything.
import * as core from "@isomode/executor-core";
import { expect, test } from "vitest";
import { RpcTarget } from "../dist/cloudflare-workers.js";
import * as executor from "../dist/index.js";

const viaExecutor = (options, code, tools) => new executor.IsolateExecutor(options).run(code, tools);
const viaCore = (options, code, tools) =>
  new core.Engine(options).run(code, { namespaces: [{ name: "codemode", tools: new Map(Object.entries(tools)) }] });

test.each([
  ["the engine's parts in the executor", core, core.RpcTarget, viaExecutor, viaCore],
  ["the executor's parts in the engine", executor, RpcTarget, viaCore, viaExecutor],
])("%s", async (_, parts, Target, run, runNested) => {
  expect(core.createPool).not.toBe(executor.createPool);
  await using pool = parts.createPool({ maxRunners: 1 });
  class Counter extends Target {
    next() {
      return 7;
    }
  }
  let signal;
  const tools = {
    // On a full pool, so it finishes only if it is known for a nested run.
    nest: async () => (await parts.pauseDeadline(() => runNested({ pool }, "2", {}))).result,
    keep: () => void (signal = parts.currentSignal()),
  };
  const code =
    "await codemode.keep(); console.log(await codemode.nest(), await (await this.env.api.open()).next()); await codemode.stop()";
  const control = new AbortController();
  const stop = () => (control.abort(), new Promise(() => {}));
  const options = { pool, signal: control.signal, bindings: { api: { open: () => new Counter() } } };
  const { logs, failure } = await run(options, code, { ...tools, stop });
  expect([logs, failure.kind, signal.aborted]).toEqual([["2 7"], "aborted", true]);
});

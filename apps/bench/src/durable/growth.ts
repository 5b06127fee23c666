// How the cost of storage grows. The programs run in this process, so that a runner's time does not hide it.
import type { Executor } from "@cloudflare/codemode";
import { approveAction, type RuntimeState } from "@isomode/executor/durable";
import { median } from "../statistics.ts";
import { createRuntime } from "./runtime.ts";

const SAMPLES = 50;

/** Median milliseconds, by what was done. */
export type Costs = Record<string, number>;

interface Facet {
  begin(code: string, options: { maxExecutions: number }): Promise<string>;
  decide(
    id: string,
    seq: number,
    connector: string,
    method: string,
    args: unknown,
    approval: boolean,
  ): Promise<unknown>;
  complete(id: string, result: unknown): Promise<void>;
}

async function time(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function medianTime(work: (index: number) => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let index = 0; index < SAMPLES; index++) times.push(await time(() => work(index)));
  return median(times);
}

/** Stands for a program that calls the shop's method once. */
function calling(method: string, callTimes: number[] = []): Executor {
  return {
    async execute(_code, _providers, options) {
      callTimes.push(await time(async () => options?.connectors?.[0]?.binding.callTool(method, 1)));
      return { result: "done" };
    },
  };
}

/** The first run under each new name, for the names just before the `few`th and the `many`th. */
export async function costOfNames(ctx: RuntimeState, few: number, many: number): Promise<[Costs, Costs]> {
  const run = (name: string): Promise<unknown> => createRuntime(ctx, name, calling("read")).execute({ code: "1" });
  // Warm, or the early names would look dear.
  for (let index = 0; index < few; index++) await run("warm");
  const times: number[] = [];
  for (let index = 0; index < many; index++) times.push(await time(() => run(`user-${index}`)));
  const costAt = (count: number): Costs => ({ "A new name's first run": median(times.slice(count - SAMPLES, count)) });
  return [costAt(few), costAt(many)];
}

/** Each kind of call, on a runtime that holds this many finished runs. */
export async function costWithRuns(ctx: RuntimeState, count: number): Promise<Costs> {
  const name = `runs-${count}`;
  // All are begun before any is finished, or upstream's pruning would make this quadratic.
  const facet = ctx.facets.get(`codemode:${name}`, () => ({ class: ctx.exports.CodemodeRuntime })) as Facet;
  const ids: string[] = [];
  while (ids.length < count) ids.push(await facet.begin("1", { maxExecutions: count }));
  for (const id of ids) {
    await facet.decide(id, 0, "shop", "read", 1, false);
    await facet.complete(id, "done");
  }

  const callTimes: number[] = [];
  const reading = createRuntime(ctx, name, calling("read", callTimes));
  const paying = createRuntime(ctx, name, calling("pay"));
  const execute = await medianTime(() => reading.execute({ code: "1" }));
  await medianTime(() => paying.execute({ code: "1" }));
  const actions = await paying.pending();
  return {
    "A connector call": median(callTimes),
    "pending()": await medianTime(() => paying.pending()),
    "approveAction()": await medianTime(async (index) => {
      const action = actions[index];
      if (!action || (await approveAction(paying, action)).status !== "completed")
        throw new Error("An approval failed.");
    }),
    "execute()": execute,
    "executions(10)": await medianTime(() => reading.executions(10)),
  };
}

import { subscribe } from "node:diagnostics_channel";
import { afterEach, vi } from "vitest";
import { createPool, Engine } from "../dist/index.js";

const children = [];
const pools = [];
subscribe("child_process", ({ process }) => children.push(process));

/** The runner processes that are alive. */
export const runners = () =>
  children.filter(
    (child) => child.pid && child.exitCode === null && !child.signalCode && child.spawnargs.includes("--permission"),
  );

export const runnersStarted = () => children.length;

/** A pool that is closed after the test, which fails if a runner is left. */
export function testPool(options = {}) {
  const pool = createPool(options);
  pools.push(pool);
  return pool;
}

afterEach(async () => {
  await Promise.all(pools.splice(0).map((pool) => pool.close()));
  if (runners().length > 0) throw new Error("The test left a runner behind.");
  children.length = 0;
});

/** Gives `run(code, tools, request)`, on a pool of its own unless one is given. */
export function engine(options = {}) {
  const made = new Engine({ ...options, pool: options.pool ?? testPool() });
  return (code, tools = {}, request = {}) =>
    made.run(code, { namespaces: [{ name: "codemode", tools: new Map(Object.entries(tools)) }], ...request });
}

/** A tool that holds its callers until it is opened. */
export function gate() {
  const { promise, resolve } = Promise.withResolvers();
  const state = {
    arrived: 0,
    open: resolve,
    wait: () => (state.arrived++, promise),
    reached: (count = 1) => until(() => state.arrived >= count),
  };
  return state;
}

export const until = (condition) => vi.waitUntil(condition, { timeout: 40_000, interval: 10 });

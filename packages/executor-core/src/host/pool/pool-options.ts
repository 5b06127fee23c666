import { totalmem } from "node:os";
import { OptionReader } from "../options.ts";

export interface PoolOptions {
  /** Runners to start at once and keep while idle. Default: 0. */
  minRunners?: number | undefined;
  /** Default: one per 192 MB that the machine or container allows, from 2 to 64. Nested runs may exceed it. */
  maxRunners?: number | undefined;
  /** Runs that may wait for a full pool; further runs fail as `overloaded`. Default: 10,000. */
  maxQueue?: number | undefined;
  /** Milliseconds that a run may wait before it fails as `overloaded`. Default: 30,000. */
  queueTimeout?: number | undefined;
  /** Milliseconds after which an idle runner above `minRunners` ends. Default: 30,000. */
  idleTimeout?: number | undefined;
  /** Runs that one runner holds at once. Above 1, a crash ends all of them. Default: 1. */
  executionsPerRunner?: number | undefined;
  /** The Node, 24 or later, that runners use. Default: the host's, or else that of an installed `node` package. */
  nodePath?: string | undefined;
}

export type PoolSettings = { readonly [Name in Exclude<keyof PoolOptions, "nodePath">]-?: number } & {
  readonly nodePath: string | undefined;
};

function runnersThatFit(): number {
  // Without a container's limit this is 0, or a huge number.
  const memory = Math.min(process.constrainedMemory() || Infinity, totalmem());
  return Math.min(Math.max(Math.floor(memory / (192 * 1024 * 1024)), 2), 64);
}

export function readPoolOptions(options: PoolOptions): PoolSettings {
  const reader = new OptionReader("createPool", options, [
    "minRunners",
    "maxRunners",
    "maxQueue",
    "queueTimeout",
    "idleTimeout",
    "executionsPerRunner",
    "nodePath",
  ]);
  const maxRunners = reader.integer("maxRunners", 1);
  const minRunners = reader.integer("minRunners", 0, maxRunners) ?? 0;
  return {
    minRunners,
    maxRunners: maxRunners ?? Math.max(runnersThatFit(), minRunners),
    maxQueue: reader.integer("maxQueue", 0) ?? 10_000,
    queueTimeout: reader.duration("queueTimeout") ?? 30_000,
    idleTimeout: reader.duration("idleTimeout") ?? 30_000,
    executionsPerRunner: reader.integer("executionsPerRunner", 1) ?? 1,
    nodePath: reader.read("nodePath", "a path", (value) => typeof value === "string" && value !== ""),
  };
}

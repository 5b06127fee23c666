// The built-in modules that differ for a program that runs as a Node script. Each loads when it is asked for.
import defer * as fs from "../node-fs/module.ts";
import defer * as process from "../node-process/process.ts";
import defer * as os from "./os.ts";

const defaults = new Map<string, () => object>([
  ["node:fs", () => fs.fs],
  ["node:os", () => os.os],
  ["node:process", () => process.process],
]);

export function scriptModule(name: string): object | undefined {
  const main = defaults.get(name)?.();
  return main && { ...main, default: main };
}

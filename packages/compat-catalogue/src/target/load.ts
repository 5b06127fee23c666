import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Executor, ExecutorOptions } from "../perform/executor.ts";
import type { Subject } from "./target.ts";

type ExecutorClass = new (options: ExecutorOptions) => Executor;

function isExecutorClass(value: unknown): value is ExecutorClass {
  return typeof value === "function" && typeof value.prototype?.execute === "function";
}

function locate(specifier: string, from: string): string {
  const path = resolve(from, specifier);
  if (existsSync(path)) return path;
  try {
    return createRequire(join(from, "/")).resolve(specifier);
  } catch (cause) {
    throw new Error(`Cannot find the executor "${specifier}" from ${from}. Is it installed and built?`, { cause });
  }
}

/** Loads a file or package that exports `createExecutor(options)`, or exactly one class with an `execute` method. */
export async function loadSubject(specifier: string, from = process.cwd()): Promise<Subject> {
  const exported: Partial<Subject> = await import(pathToFileURL(locate(specifier, from)).href);
  if (typeof exported.createExecutor === "function") return { ...exported, createExecutor: exported.createExecutor };
  const [Class, another] = new Set(Object.values<unknown>(exported).filter(isExecutorClass));
  if (!Class || another) {
    throw new Error(`"${specifier}" must export createExecutor(options), or exactly one class with an execute method.`);
  }
  return { createExecutor: (options) => new Class(options) };
}

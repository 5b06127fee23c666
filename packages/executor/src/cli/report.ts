import { inspect, isDeepStrictEqual, types } from "node:util";
import type { Failure, RunResult } from "@isomode/executor-core";
import type { Source } from "./source.ts";

const whole = { depth: null, maxArrayLength: null, maxStringLength: null } as const;
/** How much of a long line is shown on each side of the caret. */
const context = 60;

/** Text as it is, data as JSON, and what JSON would lose as Node prints it. */
export function formatResult(result: unknown): string {
  if (result === undefined) return "";
  if (typeof result === "string") return result.endsWith("\n") ? result : `${result}\n`;
  try {
    const json = JSON.stringify(result, undefined, 2);
    if (isDeepStrictEqual(JSON.parse(json), result)) return `${json}\n`;
  } catch {
    // A bigint, a cycle or a function.
  }
  return `${inspect(result, whole)}\n`;
}

/** Gives what JSON lacks a form that keeps its content. */
export function formatJson(outcome: RunResult): string {
  const ancestors: { given: unknown; shown: unknown }[] = [];
  function replace(this: unknown, _key: string, given: unknown): unknown {
    if (typeof given === "bigint" || types.isBigIntObject(given) || types.isRegExp(given)) return String(given);
    if (typeof given === "number" && !Number.isFinite(given)) return String(given);
    if (typeof given !== "object" || given === null) return given;
    while (ancestors.length > 0 && ancestors.at(-1)?.shown !== this) ancestors.pop();
    if (ancestors.some((ancestor) => ancestor.given === given)) return "[Circular]";
    let shown: unknown = given;
    if (given instanceof Error) shown = { name: given.name, message: given.message };
    else if (types.isArrayBuffer(given)) shown = [...new Uint8Array(given)];
    else if (!Array.isArray(given) && Symbol.iterator in given) shown = [...(given as Iterable<unknown>)];
    ancestors.push({ given, shown });
    return shown;
  }
  return `${JSON.stringify(outcome, replace)}\n`;
}

export function formatFailure({ message, line, column }: Failure, source: Source): string {
  const text = line === undefined ? undefined : source.text.split(/[\n\u2028\u2029]/)[line - 1];
  if (text === undefined || column === undefined) return `error: ${message}\n`;
  const start = Math.max(column - 1 - context, 0);
  const before = (start > 0 ? "…" : "") + text.slice(start, column - 1);
  const after = text.slice(column - 1, column + context) + (text.length > column + context ? "…" : "");
  // Tabs stay tabs, so that the caret lines up at any tab width.
  const indent = before.replace(/[^\t]/gu, " ");
  const gutter = " ".repeat(String(line).length);
  // The message's own last line quotes the program too, but without a caret.
  const reason = message.replace(/\nAt line \d+: .*$/, "");
  return `error: ${reason}\n${gutter}--> ${source.name}:${line}:${column}\n${line} | ${before}${after}\n${gutter} | ${indent}^\n`;
}

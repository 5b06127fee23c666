// Frameworks pass a model only a failure's message, so under `assist` the message says where, and what to do.
import type { Failure } from "../../../protocol/failure.ts";
import type { Plan } from "../../../protocol/plan.ts";
import { type Position, positionAt } from "../text.ts";
import { adviceFor } from "./advice.ts";

/** How much of a long line is quoted on each side of the fault. */
const context = 80;

/** Upstream's durable runtime ends a program with this message when it pauses. */
const pause = "__CODEMODE_PAUSE__";

/** The one place in the program that could have caused an error which has no frame there. */
function onlyCause({ message, stack }: Failure, written: string): Position | undefined {
  const [, module] = /^No such module "(?:node:)?([^"]+)"/.exec(message) ?? [];
  const suspect = module
    ? new RegExp(
        `["'\`](?:node:|\\./)?${module.replace(/[^\w]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`)}["'\`]`,
        "g",
      )
    : stack
      ? /\b(?:fetch|network|internet|redirect)/i.test(message) && /\bfetch\s*\(/g
      : /\bthrow\b(?!\s*new\b)|\breject\s*\((?!\s*new\b)/g;
  const [first, second] = suspect ? written.matchAll(suspect) : [];
  return first && (module || !second) ? positionAt(written, first.index) : undefined;
}

function quote(written: string, { line, column }: Position): string {
  const text = written.split(/\r\n|[\n\r\u2028\u2029]/, line)[line - 1]?.trimEnd() ?? "";
  if (text.trimStart().length <= 2 * context) return text.trimStart();
  const start = Math.max(Math.min(column - 1 - context, text.length - 2 * context), 0);
  const end = start + 2 * context;
  return `${start > 0 ? "…" : ""}${text.slice(start, end).trim().toWellFormed()}${end < text.length ? "…" : ""}`;
}

export function explain(failure: Failure, written: string, plan: Plan): Failure {
  const { kind, message, line, column = 1 } = failure;
  if (message === pause) return failure;
  const position = line ? { line, column } : kind === "thrown" ? onlyCause(failure, written) : undefined;
  const advice = kind === "thrown" ? adviceFor(message, written, plan) : undefined;
  const lines = [message, advice, position && `At line ${position.line}: ${quote(written, position)}`];
  return { ...failure, ...position, message: lines.filter(Boolean).join("\n") };
}

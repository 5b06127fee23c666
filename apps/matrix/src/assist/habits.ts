// Programs as models write them, each with what it was meant to do. A model wrote and labelled them.
import type { Outcome, Setup, Side } from "@isomode/compat-catalogue";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { isDeepStrictEqual } from "node:util";

/** A program succeeds, unless it has `errorHas`. Only the fields that are given are compared. */
interface Meant {
  readonly result?: unknown;
  readonly logs?: readonly string[];
  readonly calls?: number;
  /** What the error must say, for a model to mend the program. */
  readonly errorHas?: readonly string[];
  readonly timeout?: number;
}

export interface Habit {
  readonly kind: string;
  readonly name: string;
  readonly code: string;
  readonly meant: Meant;
}

const folder = join(import.meta.dirname, "../../habits");
const modules = { "text.js": "export const shout = (text) => text.toUpperCase();" };

/** In a file, each program stands between `### name` and `=> {…}`. Its tools are the catalogue's fixtures. */
export const habits: readonly Habit[] = readdirSync(folder).flatMap((file) =>
  Array.from(readFileSync(join(folder, file), "utf8").matchAll(/^### (.*)\n([^]*?)\n=> (.*)$/gm), (found) => ({
    kind: basename(file, ".txt"),
    name: found[1]!,
    code: found[2]!,
    meant: JSON.parse(found[3]!) as Meant,
  })),
);

/** Behind `runCode`, as behind `createCodeTool` and the durable runtime, the program is normalised first. */
export async function performHabit({ code, meant }: Habit, side: Side, via?: "runCode"): Promise<Outcome> {
  const setup: Setup = { code, modules, ...(meant.timeout && { timeout: meant.timeout }), ...(via && { via }) };
  const outcome = await side.perform(setup);
  return via
    ? {
        ...outcome,
        result: null,
        logs: [],
        ...(outcome.result as object),
        ...(outcome.rejected && { error: outcome.rejected }),
      }
    : outcome;
}

export function isAsMeant({ meant }: Habit, { result, error, logs, calls = [] }: Outcome): boolean {
  if (meant.calls !== undefined && meant.calls !== calls.length) return false;
  if (meant.errorHas) return typeof error === "string" && meant.errorHas.every((text) => error.includes(text));
  const hasResult = !("result" in meant) || isDeepStrictEqual(result, meant.result);
  return error === undefined && hasResult && (!meant.logs || isDeepStrictEqual(logs, meant.logs));
}

import type { Failure } from "../../protocol/failure.ts";
import type { Plan } from "../../protocol/plan.ts";
import { compileAssisted } from "./assist/compile.ts";
import { type Attempt, attempt, type Compile, type Compiled, syntaxFailure } from "./attempt.ts";
import { guessArrow, normalise, startsWithArrow } from "./normalise.ts";
import { readCompileError } from "./positions.ts";
import { type Cause, type Repair, repair } from "./repair.ts";
import { positionAt } from "./text.ts";
import { hasBareTypeArguments } from "./types.ts";
import { isLabelledFence, unfence, wrappedText } from "./unwrap.ts";

/** Looking for the cause of a syntax error parses the program several times, so a huge one gets none. */
const largestDiagnosed = 1024 * 1024;

function hint(cause: Cause, { stripped }: Repair): string {
  if (cause === "prose") return "There is prose around the fenced block: send the code alone.";
  if (cause === "anonymous") return "An anonymous function cannot stand alone: write async () => { … }.";
  if (cause === "imports") return 'A static import is not allowed here: use await import("…") inside the function.';
  const { before = "", after = "" } = stripped ?? {};
  let offset = 0;
  while (offset < before.length && before[offset] === after[offset]) offset++;
  return `TypeScript syntax at line ${positionAt(before, offset).line}: write plain JavaScript, without types.`;
}

/** The failure for a syntax error in one of the user's modules. */
export function moduleFailure(thrown: unknown): Failure | undefined {
  const error = readCompileError(thrown);
  if (!error) return undefined;
  const place = `line ${error.line}, column ${error.column} of the module "${error.file}"`;
  return { kind: "syntax", message: `SyntaxError: ${error.reason} at ${place}` };
}

/** For text that fails upstream, so that whatever is done here changes no working program. */
async function mend<Module>(
  compile: Compile<Module>,
  plan: Plan,
  code: string,
  plain: Attempt<Module>,
): Promise<Compiled<Module>> {
  const inner = wrappedText(code);
  // Bare statements may have been written with that wrapper, so its line counts.
  const text = inner === undefined ? code : `\n${inner}`;
  const mended = plan.repair || text.length <= largestDiagnosed ? repair(text) : undefined;
  const reading = mended && "program" in mended ? mended : undefined;
  if (inner !== undefined && reading?.causes.some((cause) => cause !== "typescript")) {
    const unwrapped = await compileProgram(compile, plan, inner);
    if (plan.repair || "failure" in unwrapped) return unwrapped;
  }
  if (reading && plan.repair) {
    const repaired = await attempt(compile, plan, reading.program);
    return "module" in repaired ? repaired : { failure: syntaxFailure(repaired.error, repaired.program) };
  }
  if ("module" in plain) return plain;

  // With repair on, V8 may have stopped at a type, which is no fault.
  const beyondTypes =
    plan.repair && mended && "reason" in mended && (mended.line > plain.error.line || /strip-only/.test(mended.reason));
  const advice = reading?.causes.map((cause) => hint(cause, reading)).join(" ");
  return { failure: syntaxFailure(beyondTypes ? { ...plain.error, ...mended } : plain.error, plain.program, advice) };
}

export async function compileProgram<Module>(
  compile: Compile<Module>,
  plan: Plan,
  code: string,
): Promise<Compiled<Module>> {
  if (plan.guest.assist) return compileAssisted(compile, plan, code);
  const inner = wrappedText(code);
  const neverRuns = inner !== undefined && (unfence(inner) !== inner || (plan.repair && isLabelledFence(inner)));
  if (neverRuns) return compileProgram(compile, plan, inner);

  if (plan.repair && hasBareTypeArguments(code, JSON.stringify([plan.guest.namespaces, plan.preludes]))) {
    const typed = repair(code, true);
    const compiled = typed && "program" in typed && (await attempt(compile, plan, typed.program));
    // Wrapped text that does not compile has more to mend, and its wrapper would swallow the result.
    const sound = inner === undefined || "module" in (await attempt(compile, plan, normalise(code)));
    if (compiled && "module" in compiled && sound) return compiled;
  }

  const guess = guessArrow(code);
  const guessed = guess && (await attempt(compile, plan, guess));
  if (guessed && "module" in guessed) return guessed;

  const plain = await attempt(compile, plan, normalise(code));
  if ("module" in plain && !(plan.repair && isLabelledFence(unfence(code)))) return plain;

  // A whole program inside the wrapper was not written with it, so the wrapper's line must not count.
  if (inner !== undefined && (startsWithArrow(inner) || /^(?:export|type|interface)\s/.test(inner))) {
    const unwrapped = await compileProgram(compile, plan, inner);
    if (plan.repair || "failure" in unwrapped) return unwrapped;
  }
  return mend(compile, plan, code, plain);
}

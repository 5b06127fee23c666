import type IsolatedVM from "isolated-vm";
import type { Failure } from "../../protocol/failure.ts";
import { programModule } from "../../protocol/module-name.ts";
import type { Plan } from "../../protocol/plan.ts";
import type { ModuleGraph } from "../module-graph.ts";
import { guessArrow, normalise, type Normalised, startsWithArrow } from "./normalise.ts";
import { type CompileError, readCompileError, writtenPosition } from "./positions.ts";
import { type Cause, isLabelledFence, type Repair, repair } from "./repair.ts";
import { positionAt } from "./text.ts";
import { unfence, wrappedText } from "./unwrap.ts";

export type Compiled =
  | { readonly module: IsolatedVM.Module; readonly program: Normalised }
  | { readonly failure: Failure };

type Attempt =
  | { readonly module: IsolatedVM.Module; readonly program: Normalised }
  | { readonly error: CompileError; readonly program: Normalised };

/** Looking for the cause of a syntax error parses the program several times, so a huge one gets none. */
const largestDiagnosed = 1024 * 1024;

/** The module's default export is a method, as upstream's harness is. It names nothing but the namespaces. */
async function attempt(graph: ModuleGraph, plan: Plan, program: Normalised): Promise<Attempt> {
  const namespaces = plan.guest.namespaces.map(({ name }, index) => `const ${name} = arguments[${index}];`);
  const header = `export default { async evaluate() {${namespaces.join("")}\n${plan.preludes.join("\n")}\n;return await ${program.opening}\n`;
  const source = `${header}${program.body}\n${program.closing}() } }.evaluate`;
  try {
    return { module: await graph.compile(programModule, source, 1 - positionAt(header, header.length).line), program };
  } catch (thrown) {
    const error = readCompileError(thrown);
    if (!error) throw thrown;
    return { error, program };
  }
}

function hint(cause: Cause, { stripped }: Repair): string {
  if (cause === "prose") return "There is prose around the fenced block: send the code alone.";
  if (cause === "anonymous") return "An anonymous function cannot stand alone: write async () => { … }.";
  if (cause === "imports") return 'A static import is not allowed here: use await import("…") inside the function.';
  const { before = "", after = "" } = stripped ?? {};
  let offset = 0;
  while (offset < before.length && before[offset] === after[offset]) offset++;
  return `TypeScript syntax at line ${positionAt(before, offset).line}: write plain JavaScript, without types.`;
}

function syntaxFailure({ reason, line, column }: CompileError, program: Normalised, advice = ""): Failure {
  if (line < 1) return { kind: "syntax", message: `SyntaxError: ${reason}` };
  // Beyond the program, V8 has met our wrapper where the program should have gone on.
  const position = writtenPosition(program, line, column) ?? positionAt(program.body, program.body.trimEnd().length);
  const message = `SyntaxError: ${reason} at line ${position.line}, column ${position.column}${advice && `. ${advice}`}`;
  return { kind: "syntax", message, ...position };
}

/** The failure for a syntax error in one of the user's modules. */
export function moduleFailure(thrown: unknown): Failure | undefined {
  const error = readCompileError(thrown);
  if (!error) return undefined;
  const place = `line ${error.line}, column ${error.column} of the module "${error.file}"`;
  return { kind: "syntax", message: `SyntaxError: ${error.reason} at ${place}` };
}

export async function compileProgram(graph: ModuleGraph, plan: Plan, code: string): Promise<Compiled> {
  const inner = wrappedText(code);
  const neverRuns = inner !== undefined && (unfence(inner) !== inner || (plan.repair && isLabelledFence(inner)));
  if (neverRuns) return compileProgram(graph, plan, inner);

  const guess = guessArrow(code);
  const guessed = guess && (await attempt(graph, plan, guess));
  if (guessed && "module" in guessed) return guessed;

  const plain = await attempt(graph, plan, normalise(code));
  if ("module" in plain && !(plan.repair && isLabelledFence(unfence(code)))) return plain;

  // It fails upstream, so whatever is done from here changes no working program.
  const text = inner ?? code;
  const mended = plan.repair || text.length <= largestDiagnosed ? repair(text) : undefined;
  const repaired = mended && (await attempt(graph, plan, mended.program));
  if (repaired && plan.repair) {
    return "module" in repaired ? repaired : { failure: syntaxFailure(repaired.error, repaired.program) };
  }
  if ("module" in plain) return plain;

  // Wrapped text that is a whole program was not written with that wrapper, whose line must not count.
  const wasWrapped =
    inner !== undefined &&
    (startsWithArrow(inner) ||
      /^(?:export|import)\s/.test(inner) ||
      mended?.causes.some((cause) => cause !== "typescript"));
  if (wasWrapped) {
    const unwrapped = await compileProgram(graph, plan, inner);
    if ("failure" in unwrapped) return unwrapped;
  }
  const diagnosis = inner === undefined || !mended ? mended : repair(code);
  const advice = diagnosis?.causes.map((cause) => hint(cause, diagnosis)).join(" ");
  return { failure: syntaxFailure(plain.error, plain.program, advice) };
}

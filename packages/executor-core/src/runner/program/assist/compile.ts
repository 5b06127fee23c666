// How a program is compiled under `assist`.
import type { Plan } from "../../../protocol/plan.ts";
import { attempt, type Compile, type Compiled, syntaxFailure } from "../attempt.ts";
import { guessArrow, type Normalised, normalise } from "../normalise.ts";
import { positionAt } from "../text.ts";
import { returnsIn } from "../tree.ts";
import { wrappedText } from "../unwrap.ts";
import { mayDropWork } from "./dropped.ts";
import { explain } from "./explain.ts";
import { nodeScope } from "./node-scope.ts";
import { mayHaveTypeArguments, read } from "./reading.ts";
import { shape } from "./shape.ts";

/** A larger arrow function that compiles is taken as it is. It is mostly data, such as an OpenAPI spec, and dear to parse. */
const largestSearched = 1024 * 1024;

/** What was read, and the text whose lines an error quotes. */
interface Source {
  readonly reading: ReturnType<typeof read>;
  readonly written: string;
}

/** `undefined` when the code only looks like upstream's wrapper around other text. */
function unwrap(code: string, inner: string, wasNormalised: boolean): Source | undefined {
  // When the code came straight from the model, the wrapper's line is the model's own, and counts.
  const text = wasNormalised ? inner : `\n${inner}`;
  const reading = read(text);
  const source = { reading, written: wasNormalised ? text : code };
  if (!("tree" in reading)) return "tree" in read(code) ? undefined : source;

  const last = reading.tree.body.at(-1);
  const isJavaScript = reading.text === text;
  // Upstream would have returned a last expression.
  if (isJavaScript && last?.type === "ExpressionStatement" && returnsIn([reading.tree]).length === 0) return undefined;
  if (!isJavaScript || !last) return source;

  // What upstream adds to call a lone function, and to return a last expression, is taken away again.
  const [before, ending] = [text.slice(0, last.start), text.slice(last.start)];
  const [first, second] = reading.tree.body;
  if (first?.type === "FunctionDeclaration" && second === last && ending === `return ${first.id.name}();`)
    return { ...source, reading: read(before) };
  if (!ending.startsWith("return (") || !ending.endsWith(")")) return source;
  return {
    reading: read(before + ";".padEnd("return".length) + ending.slice("return".length)),
    written: wasNormalised ? before + ending.slice("return (".length, -1) : code,
  };
}

export async function compileAssisted<Module>(
  compile: Compile<Module>,
  plan: Plan,
  code: string,
): Promise<Compiled<Module>> {
  const namespaces = plan.guest.namespaces.map(({ name }) => name);
  const scope = nodeScope(code, namespaces);
  const inner = wrappedText(code);

  const isPlain =
    code.length > largestSearched || (inner === undefined && !mayHaveTypeArguments(code) && !mayDropWork(code));
  const guess = isPlain ? guessArrow(code) : undefined;
  if (guess && /^[^=]*\(\s*\)\s*=>/.test(guess.body)) {
    const guessed = await attempt(compile, plan, { ...guess, scope, written: code });
    if ("module" in guessed) return guessed;
  }

  const unwrapped = inner === undefined ? undefined : unwrap(code, inner, plan.wasNormalised);
  const { reading, written } = unwrapped ?? { reading: read(code), written: code };
  const refuse = (message: string, place = {}): Compiled<Module> => ({
    failure: explain({ kind: "syntax", message, ...place }, written, plan),
  });
  if ("refusal" in reading) return refuse(reading.refusal);

  // What acorn cannot read, V8 judges.
  let program: Normalised;
  if ("tree" in reading) {
    const shaped = shape(reading, namespaces);
    if ("doubt" in shaped) return refuse(shaped.doubt, positionAt(reading.text, shaped.at));
    program = shaped;
  } else program = normalise(reading.code);

  const compiled = await attempt(compile, plan, { ...program, scope, written });
  if ("module" in compiled) return compiled;
  // V8 may have stopped at a type, which is no fault.
  const typed = "error" in reading ? reading.error : undefined;
  const isBeyondTypes = typed && (typed.line > compiled.error.line || typed.reason.startsWith("Decorators"));
  const error = isBeyondTypes ? { ...compiled.error, ...typed } : compiled.error;
  return { failure: explain(syntaxFailure(error, program), written, plan) };
}

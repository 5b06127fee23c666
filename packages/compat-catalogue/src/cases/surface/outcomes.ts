import { programOf } from "../../case/program.ts";

/** A program that evaluates each expression in turn, after `setup`, and returns its value or error under its text. */
export function outcomes(expressions: readonly string[], setup = ""): string {
  const entries = expressions.map(
    (expression) => `${JSON.stringify(expression)}: await attempt(async () => (${expression}))`,
  );
  return programOf(`${setup}\nreturn {\n${entries.join(",\n")}\n}`);
}

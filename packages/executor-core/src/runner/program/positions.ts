// From V8's positions, in the module that we compile, to positions in the program as it was written.
import type { Failure } from "../../protocol/failure.ts";
import { programModule } from "../../protocol/module-name.ts";
import type { Normalised } from "./normalise.ts";
import { type Position, positionAt } from "./text.ts";

/** `undefined` for a position in the harness, before or after the program. */
export function writtenPosition(
  { body, inserted = [] }: Normalised,
  line: number,
  column: number,
): Position | undefined {
  if (line < 1 || line > positionAt(body, body.length).line) return undefined;
  const before = inserted.filter((insertion) => insertion.line === line && insertion.column < column);
  return { line, column: before.reduce((left, part) => left - Math.min(part.length, column - part.column), column) };
}

export interface CompileError extends Position {
  readonly reason: string;
  readonly file: string;
}

/** isolated-vm appends the place to the message of an error from compiling. */
export function readCompileError(error: unknown): CompileError | undefined {
  if (!(error instanceof SyntaxError || error instanceof RangeError)) return undefined;
  const place = / \[([^[]*):(-?\d+):(\d+)\]$/.exec(error.message);
  if (!place) return { reason: error.message, file: programModule, line: 0, column: 0 };
  return {
    reason: error.message.slice(0, place.index),
    file: place[1] ?? "",
    line: Number(place[2]),
    column: Number(place[3]),
  };
}

/** Keeps the frames of the program and its modules; the innermost of the program's gives the failure's position. */
export function locate({ kind, message, stack = "" }: Failure, program: Normalised | undefined): Failure {
  const failure: Failure = { kind, message };
  if (!program || stack === "") return failure;
  const lines = stack.split("\n").flatMap((text) => {
    if (!text.startsWith("    at ")) return [text];
    if (text.length > 1024) return [];
    const [place, file = "", line, column] = /([^\s(]+):(\d+):(\d+)(?=\)?$)/.exec(text) ?? [];
    if (!place || /^(?:isomode:|<anonymous>)/.test(file)) return [];
    if (file !== programModule) return [text];
    const position = writtenPosition(program, Number(line), Number(column));
    if (!position) return [];
    if (failure.line === undefined) Object.assign(failure, position);
    return [text.replace(place, `program:${position.line}:${position.column}`)];
  });
  return { ...failure, stack: lines.join("\n") };
}

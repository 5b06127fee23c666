// Edits to a program keep every other character at its line and column.

export function blank(text: string): string {
  return text.replace(/[^\n\r\u2028\u2029]+/g, (run) => " ".repeat(run.length));
}

/** `text`, with what comes before `start` blanked and what comes after `end` dropped. */
export function isolateRange(text: string, start: number, end: number): string {
  return blank(text.slice(0, start)) + text.slice(start, end);
}

export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Counts from 1, with V8's line breaks. */
export function positionAt(text: string, offset: number): Position {
  const lineBreak = /\r\n|[\n\r\u2028\u2029]/g;
  let line = 1;
  let lineStart = 0;
  while (lineBreak.test(text) && lineBreak.lastIndex <= offset) {
    line++;
    lineStart = lineBreak.lastIndex;
  }
  return { line, column: offset - lineStart + 1 };
}

/** The offset after any blanks and comments at the start. */
export function firstTokenAt(text: string): number {
  const filler = /\s+|\/\/.*|\/\*[^]*?\*\//y;
  let start = 0;
  while (filler.test(text)) start = filler.lastIndex;
  return start;
}

/** Options with which acorn reads a module and a function's body alike. */
export const lenient = {
  ecmaVersion: "latest",
  sourceType: "module",
  allowReturnOutsideFunction: true,
  allowImportExportEverywhere: true,
} as const;

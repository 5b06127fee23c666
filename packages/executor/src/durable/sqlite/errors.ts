const BUSY = 5;

export const CORRUPT = "is corrupt. Restore it from a backup, or move it away to start afresh.";
export const NOT_A_DATABASE = "is not a database. Choose another path, or move it away to start afresh.";

/** What SQLite's primary result codes mean for the user of a state file. */
const ADVICE: Readonly<Record<number, string>> = {
  3: "cannot be written. Check the permissions of the file and its folder.",
  [BUSY]: "stayed locked by another process. Find the process that holds it.",
  8: "cannot be written. Check the permissions of the file and its folder.",
  10: "could not be read or written. Check the disk.",
  11: CORRUPT,
  13: "cannot grow: the disk is full.",
  14: "cannot be opened. Check that its folder exists and can be written.",
  26: NOT_A_DATABASE,
};

function codeOf(error: unknown): number | undefined {
  const isFromSqlite = error instanceof Error && "errcode" in error && typeof error.errcode === "number";
  return isFromSqlite ? Number(error.errcode) & 0xff : undefined;
}

export function isBusy(error: unknown): boolean {
  return codeOf(error) === BUSY;
}

export const labelOf = (path: string): string => `The runtime state at ${path}`;

export function stateError(path: string, problem: string, cause?: unknown): Error {
  return new Error(`${labelOf(path)} ${problem}`, { cause });
}

/** Rewords a fault of the file. Any other error is returned as it is. */
export function explain(error: unknown, path: string): unknown {
  const advice = ADVICE[codeOf(error) ?? 0];
  return advice ? stateError(path, advice, error) : error;
}

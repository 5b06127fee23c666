import { readFile, writeFile } from "node:fs/promises";
import { type Difference, diffValues } from "../judge/differ.ts";

/** One file of an outside suite. The control sets the total: only what passes on the reference is graded. */
export interface GradedPart {
  readonly name: string;
  readonly entries: number;
  readonly control: number;
  readonly passed: number;
  /** What the control passes and the target does not. */
  readonly failed: readonly string[];
  readonly notGraded: readonly { readonly reason: string; readonly names: readonly string[] }[];
}

export interface Grade {
  readonly suite: string;
  readonly provenance: Readonly<Record<string, string>>;
  readonly parts: readonly GradedPart[];
  readonly doesNotCover: string;
}

export function formatGrade({ suite, parts, doesNotCover }: Grade): string[] {
  const lines = parts.flatMap(({ name, entries, control, passed, failed, notGraded }) => [
    `  ${name}: ${passed} of ${control} pass (${entries} in the file)`,
    ...failed.map((entry) => `    ✗ ${entry}`),
    ...notGraded.map(({ reason, names }) => `    ${names.length} not graded: ${reason}`),
  ]);
  return [suite, ...lines, `Not covered: ${doesNotCover}`];
}

export async function readBaseline(path: string): Promise<Grade> {
  try {
    return JSON.parse(await readFile(path, "utf8")) as Grade;
  } catch (cause) {
    throw new Error(`Cannot read the baseline ${path}. Record one with --write.`, { cause });
  }
}

export function writeBaseline(path: string, grade: Grade): Promise<void> {
  return writeFile(path, `${JSON.stringify(grade, null, 2)}\n`);
}

/** Any change counts, a better grade too, so that the committed figures are always the true ones. */
export function diffGrades(baseline: Grade, grade: Grade): Difference[] {
  return diffValues("grade", baseline, grade);
}

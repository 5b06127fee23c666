import pLimit from "p-limit";
import { type DefectName, defects } from "../case/defects.ts";
import type { Side } from "../perform/perform.ts";
import { CONCURRENCY } from "../run/run.ts";
import { git } from "./git.ts";
import type { Grade, GradedPart } from "./grade.ts";
import { workerdFailures } from "./workerd-failures.ts";
import { findTestFiles, type TestFile } from "./workerd-suite.ts";

interface Finding {
  /** `file: test`. */
  readonly name: string;
  readonly control: boolean;
  readonly passed: boolean;
  readonly reason: DefectName | undefined;
}

/** Whether `statement` completes in a program that has the file as `suite`, with no binding and no network. */
async function completes(side: Side, { source }: TestFile, statement: string): Promise<boolean> {
  const code = `async () => { const suite = await import("suite.js"); ${statement}; return true }`;
  return (await side.perform({ code, modules: { "suite.js": source } })).result === true;
}

async function runFile(file: TestFile, reference: Side, target: Side): Promise<Finding[]> {
  const loads = await completes(reference, file, "");
  return pLimit(CONCURRENCY).map(file.tests, async (test) => {
    const name = `${file.name}: ${test}`;
    const call = `await suite.${test}.test({}, {}, { waitUntil() {} })`;
    const control = loads && (await completes(reference, file, call));
    const passed = control && (target === reference || (await completes(target, file, call)));
    return { name, control, passed, reason: workerdFailures[name] ?? workerdFailures[file.name] };
  });
}

function partOf(name: string, findings: readonly Finding[]): GradedPart {
  const failures = findings.filter(({ control, passed }) => control && !passed);
  const atCeilings = failures.filter(({ reason }) => reason && defects[reason].kind === "ceiling");
  const passed = findings.filter((finding) => finding.passed).length;
  const failed = failures.filter((finding) => !atCeilings.includes(finding));
  return {
    name,
    entries: findings.length,
    control: passed + failed.length,
    passed,
    failed: failed.map((finding) => `${finding.name} (${finding.reason ?? "unexplained"})`),
    notGraded: Array.from(
      Map.groupBy(atCeilings, ({ reason }) => reason),
      ([reason, tests]) => ({
        reason: `they meet the ceiling ${reason}`,
        names: tests.map((test) => test.name),
      }),
    ),
  };
}

async function provenanceOf(checkout: string): Promise<Record<string, string>> {
  if (await git(checkout, "status", "--porcelain", "src/workerd/api")) {
    throw new Error(`The tests in ${checkout} have been changed.`);
  }
  const [tag, commit] = [
    await git(checkout, "describe", "--tags", "--always"),
    await git(checkout, "rev-parse", "HEAD"),
  ];
  return { repository: "https://github.com/cloudflare/workerd", tag, commit };
}

/** Grades the target on the functional tests in a checkout of workerd, against those that the reference passes. */
export async function gradeWorkerdTests(checkout: string, reference: Side, target: Side): Promise<Grade> {
  const folders = Map.groupBy(await findTestFiles(checkout), ({ folder }) => folder);
  const provenance = await provenanceOf(checkout);
  const parts: GradedPart[] = [];
  for (const [folder, files] of folders) {
    const findings: Finding[] = [];
    for (const file of files) findings.push(...(await runFile(file, reference, target)));
    parts.push(partOf(folder, findings));
  }
  return {
    suite: "workerd's API tests",
    provenance,
    parts,
    doesNotCover:
      "tests that need a binding, a service, the network or a flag that upstream does not set, and fuzz, crash and security tests. A test stops at its first failed assertion.",
  };
}

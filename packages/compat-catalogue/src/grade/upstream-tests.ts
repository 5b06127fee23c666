import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Upstream } from "../reference/upstream.ts";
import { git } from "./git.ts";
import type { Grade, GradedPart } from "./grade.ts";
import { runUpstreamTests, TEST_FILES, type TestResult } from "./vitest-project.ts";

async function releaseOf(checkout: string): Promise<string> {
  try {
    const manifest = await readFile(join(checkout, "packages/codemode/package.json"), "utf8");
    return (JSON.parse(manifest) as { version: string }).version;
  } catch (cause) {
    throw new Error(`${checkout} is not a checkout of cloudflare/agents: it has no packages/codemode.`, { cause });
  }
}

async function provenanceOf(checkout: string, upstream: Upstream): Promise<Record<string, string>> {
  const release = await releaseOf(checkout);
  const tag = `@cloudflare/codemode@${release}`;
  if (release !== upstream.version) {
    throw new Error(
      `The control must be the checkout's own release, ${tag}, not ${upstream.version}. Install it and name it with --upstream.`,
    );
  }
  if (!(await git(checkout, "tag", "--points-at", "HEAD")).split("\n").includes(tag)) {
    throw new Error(`${checkout} is not at the tag of its release. Run: git checkout ${tag}`);
  }
  if (await git(checkout, "status", "--porcelain", "packages/codemode/src/tests")) {
    throw new Error(`The tests in ${checkout} have been changed.`);
  }
  return { repository: "https://github.com/cloudflare/agents", tag, commit: await git(checkout, "rev-parse", "HEAD") };
}

function gradeFile(file: string, control: readonly TestResult[], target: readonly TestResult[]): GradedPart {
  const tests = control.filter((test) => basename(test.file) === file);
  const graded = tests.filter(({ passed, reachesExecutor }) => passed && reachesExecutor);
  const failed = graded.filter(({ file: path, name }) =>
    target.every((test) => basename(test.file) !== basename(path) || test.name !== name || !test.passed),
  );
  const notGraded = [
    {
      reason: "they test upstream's own code and never call the executor",
      tests: tests.filter((test) => test.passed && !test.reachesExecutor),
    },
    { reason: "they fail on upstream itself", tests: tests.filter((test) => !test.passed) },
  ];
  return {
    name: file,
    entries: tests.length,
    control: graded.length,
    passed: graded.length - failed.length,
    failed: failed.map(({ name }) => name),
    notGraded: notGraded
      .filter(({ tests: left }) => left.length > 0)
      .map(({ reason, tests: left }) => ({ reason, names: left.map(({ name }) => name) })),
  };
}

/** Grades the executor in `subjectFile` on upstream's own tests, after a control run on upstream's executor. */
export async function gradeUpstreamTests(checkout: string, upstream: Upstream, subjectFile?: string): Promise<Grade> {
  const provenance = await provenanceOf(checkout, upstream);
  const tests = join(checkout, "packages/codemode/src/tests");
  const control = await runUpstreamTests(tests, upstream);
  const target = subjectFile ? await runUpstreamTests(tests, upstream, subjectFile) : control;
  return {
    suite: "upstream's executor and MCP tests",
    provenance,
    parts: TEST_FILES.map((file) => gradeFile(file, control, target)),
    doesNotCover:
      "connectors, bindings, a real globalOutbound, the durable runtime, and almost all of the sandbox's APIs. Upstream's other test files are not run.",
  };
}

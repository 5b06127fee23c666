import { execFile } from "node:child_process";
import { cp, mkdir, mkdtemp, readFile, realpath, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { OFFLINE } from "../reference/launch.ts";
import { findPackage, type Upstream } from "../reference/upstream.ts";
import { subjectOf } from "../target/load.ts";
import { WORKERS_STAND_IN } from "../target/upstream-on-node.ts";

export const TEST_FILES = ["executor.test.ts", "mcp.test.ts"];

export interface TestResult {
  readonly file: string;
  readonly name: string;
  readonly passed: boolean;
  readonly reachesExecutor: boolean;
}

interface Report {
  testResults: {
    name: string;
    message: string;
    assertionResults: { fullName: string; status: string; meta: { reachesExecutor?: true } }[];
  }[];
}

const quote = JSON.stringify;

/** Stands where the tests import `../executor`. It notes which of them call `execute()`. */
function executorModule(upstream: Upstream, subjectFile: string | undefined): string {
  const create = subjectFile
    ? `import * as exported from ${quote(pathToFileURL(subjectFile))};
       const { createExecutor } = (${subjectOf})(exported, ${quote(subjectFile)});`
    : "const createExecutor = (options) => new upstream.DynamicWorkerExecutor(options);";
  return `
    import { beforeEach } from "vitest";
    import * as upstream from ${quote(upstream.entries["."])};
    ${create}
    let meta;
    beforeEach(({ task }) => { meta = task.meta; });
    export const { ToolDispatcher } = upstream;
    export class DynamicWorkerExecutor {
      #executor;
      constructor(options) { this.#executor = createExecutor({ ...options, codemodeVersion: ${quote(upstream.version)} }); }
      execute(...args) { meta.reachesExecutor = true; return this.#executor.execute(...args); }
    }`;
}

const CONTROL_CONFIG = `
  import { cloudflareTest } from "@cloudflare/vitest-plugin";
  const miniflare = { compatibilityDate: "2026-06-01", compatibilityFlags: ["nodejs_compat"], workerLoaders: { LOADER: {} } };
  export default { plugins: [cloudflareTest({ miniflare })] };`;

function targetConfig(root: string): string {
  return `export default { test: {
    alias: { "cloudflare:workers": ${quote(join(root, "workers.js"))} },
    server: { deps: { inline: [/codemode/], external: [/\\/dist\\/(?!.*codemode)/] } },
  } };`;
}

/** Lays the tests out beside modules that redirect their two relative imports. The tests themselves are not changed. */
async function layOut(root: string, tests: string, upstream: Upstream, subjectFile: string | undefined): Promise<void> {
  for (const name of [...TEST_FILES, "__snapshots__"])
    await cp(join(tests, name), join(root, "tests", name), { recursive: true });
  for (const name of ["vitest", "@cloudflare/vitest-plugin", "@modelcontextprotocol/sdk", "zod"]) {
    await mkdir(dirname(join(root, "node_modules", name)), { recursive: true });
    await symlink(findPackage(name), join(root, "node_modules", name), "junction");
  }
  const files = {
    "executor.js": executorModule(upstream, subjectFile),
    "mcp.js": `export * from ${quote(upstream.entries["./mcp"])};`,
    "workers.js": WORKERS_STAND_IN,
    "vitest.config.mjs": subjectFile ? targetConfig(root) : CONTROL_CONFIG,
  };
  for (const [name, text] of Object.entries(files)) await writeFile(join(root, name), text);
}

async function runVitest(root: string): Promise<Report> {
  const report = join(root, "report.json");
  const args = ["run", "--reporter=json", `--outputFile=${report}`, "--testTimeout=60000"];
  // With CI set, a snapshot that is missing fails instead of being written.
  const options = { cwd: root, env: { ...process.env, ...OFFLINE, CI: "true" } };
  const { stderr } = await promisify(execFile)(
    process.execPath,
    [join(findPackage("vitest"), "vitest.mjs"), ...args],
    options,
  ).catch((failure: { stderr: string }) => failure);
  const text = await readFile(report, "utf8").catch(() => Promise.reject(new Error(`vitest did not run:\n${stderr}`)));
  return JSON.parse(text) as Report;
}

/** Runs upstream's tests: on workerd with its own executor, or, given a subject, on Node with that one. */
export async function runUpstreamTests(tests: string, upstream: Upstream, subjectFile?: string): Promise<TestResult[]> {
  const root = await realpath(await mkdtemp(join(tmpdir(), "isomode-upstream-tests-")));
  try {
    await layOut(root, tests, upstream, subjectFile);
    const { testResults } = await runVitest(root);
    if (testResults.length < TEST_FILES.length) throw new Error("vitest did not run every test file.");
    return testResults.flatMap(({ name: file, message, assertionResults }) => {
      if (assertionResults.length === 0) throw new Error(`${file} did not load: ${message}`);
      return assertionResults.map(({ fullName, status, meta }) => ({
        file,
        name: fullName,
        passed: status === "passed",
        reachesExecutor: meta.reachesExecutor === true,
      }));
    });
  } finally {
    await rm(root, { recursive: true, force: true });
  }
}

// Finds the tests in a checkout of workerd that can run as a program.
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

const FOLDERS = ["src/workerd/api/tests", "src/workerd/api/node/tests"];

export interface TestFile {
  readonly folder: string;
  readonly name: string;
  readonly source: string;
  /** The exports that are functional tests. */
  readonly tests: readonly string[];
}

/** A file or a test that is named or described so probes memory safety, not behaviour. It is never run. */
const UNSAFE_NAME =
  /vuln|fuzz|crash|uaf|afterfree|toctou|oob\b|ssrf|pollution|hardening|re-?entr|resiz|aliasing|leak|\bgc\b|mismatch-test|invalid-mode|prototype-setter|odd-offset|special-buffer|unsafe|regression|injection|smuggl|^stateSize|^HashCopyAfterDigest/i;
const UNSAFE_TEXT =
  /vuln|fuzz|crash|\buaf\b|use.after.free|toctou|\boob\b|\b[AU]B?SAN\b|segfault|sigsegv|exploit|attack|security|\bCVE-|heap.(buffer.)?(overflow|corruption)|dangling|\bgc\(\)/i;

/** What a test's configuration has when it needs more than its own module. */
const NEEDS_MORE =
  /\b(network|external|disk|sockets|tails|streamingTails|durableObjectNamespaces|kvNamespace|r2Bucket|queue|workerLoader|memoryCache|cacheApiOutbound|fromEnvironment)\s*=/;

/** Divides a file before each export, so that a test keeps the comment above it. */
function functionalTests(source: string): string[] {
  const starts = [...source.matchAll(/^(?:\/\/.*\n)*export (?:const|let) (\w+)/gm)];
  if (UNSAFE_TEXT.test(source.slice(0, source.search(/^(?:import|export)\b/m)))) return [];
  return starts.flatMap(({ 1: name = "", index }, position) => {
    const text = source.slice(index, starts[position + 1]?.index);
    return UNSAFE_NAME.test(name) || UNSAFE_TEXT.test(text) || !/\btest\b/.test(text) ? [] : [name];
  });
}

async function filesIn(checkout: string, folder: string): Promise<TestFile[]> {
  const names = await readdir(join(checkout, folder)).catch((cause: unknown) => {
    throw new Error(`${checkout} is not a checkout of cloudflare/workerd: it has no ${folder}.`, { cause });
  });
  const read = (name: string): Promise<string> => readFile(join(checkout, folder, name), "utf8");
  const files: TestFile[] = [];
  for (const name of names.toSorted()) {
    const configuration = name.replace(/\.js$/, ".wd-test");
    if (!name.endsWith(".js") || !names.includes(configuration) || UNSAFE_NAME.test(name)) continue;
    if (NEEDS_MORE.test(await read(configuration))) continue;
    const source = await read(name);
    files.push({ folder, name, source, tests: functionalTests(source) });
  }
  return files.filter(({ tests }) => tests.length > 0);
}

export async function findTestFiles(checkout: string): Promise<TestFile[]> {
  return (await Promise.all(FOLDERS.map((folder) => filesIn(checkout, folder)))).flat();
}

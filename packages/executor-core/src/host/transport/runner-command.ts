import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Launch } from "../../protocol/launch.ts";
import type { PoolSettings } from "../pool/pool-options.ts";
import { runnerEnvironment, stackSizes } from "./runner-environment.ts";

export interface RunnerCommand {
  readonly node: string;
  /** Node's flags and the runner's file. */
  readonly args: readonly string[];
  readonly env: NodeJS.ProcessEnv;
  readonly launch: Omit<Launch, "watcher">;
  readonly watchdogFile: string;
}

const oldestNode = 24;

function ownDirectory(): string {
  let directory: string | undefined;
  try {
    directory = realpathSync(dirname(fileURLToPath(import.meta.url)));
  } catch {
    // A bundle in CommonJS has no import.meta.
  }
  if (directory !== undefined && existsSync(join(directory, "isomode-runner.cjs"))) return directory;
  throw new Error(
    'its file, isomode-runner.cjs, is missing. If this application is bundled, mark "@isomode/executor" as external.',
  );
}

function installedNode(from: string): string | undefined {
  try {
    const require = createRequire(join(from, "_"));
    const manifest = require.resolve("node/package.json");
    const { version, bin } = require(manifest) as { version: string; bin: { node: string } };
    const path = join(dirname(manifest), bin.node);
    return Number.parseInt(version) >= oldestNode && existsSync(path) ? path : undefined;
  } catch {
    return undefined;
  }
}

function findNode(directory: string): string {
  const { node, bun, deno, electron } = process.versions;
  if (Number.parseInt(node) >= oldestNode && !(bun ?? deno ?? electron)) return process.execPath;
  const installed = installedNode(directory) ?? installedNode(process.cwd());
  if (installed) return installed;
  throw new Error(
    `it needs Node ${oldestNode} or later, and this is ${process.version}. ` +
      `Run "npm install node@${oldestNode}", or give createPool() a nodePath.`,
  );
}

/** isolated-vm's directory, and that of its loader under each name by which Node reaches it. */
function findAddon(directory: string): [addon: string, ...loader: string[]] {
  let addon: string;
  try {
    addon = dirname(createRequire(join(directory, "_")).resolve("isolated-vm/package.json"));
  } catch {
    throw new Error('isolated-vm is not installed. Run "npm install isolated-vm@7".');
  }
  const loader = (createRequire(join(addon, "_")).resolve.paths("node-gyp-build") ?? [])
    .map((modules) => join(modules, "node-gyp-build"))
    .find((path) => existsSync(path));
  return loader === undefined ? [addon] : [addon, loader, realpathSync(loader)];
}

const koffiPackage = "@koromix/koffi-linux-x64";

/** koffi's directory, or why a runner cannot make system calls of its own. */
function findKoffi(directory: string): { koffi: string | undefined; obstacle?: string } {
  const platform = `${process.platform} ${process.arch}`;
  if (platform !== "linux x64") return { koffi: undefined, obstacle: `there is no filter for ${platform}` };
  try {
    return { koffi: dirname(createRequire(join(directory, "_")).resolve(`${koffiPackage}/package.json`)) };
  } catch {
    return { koffi: undefined, obstacle: `the optional dependency ${koffiPackage} is not installed` };
  }
}

/** @throws {Error} whose message says why no runner can start, and what to do. */
export function runnerCommand({ nodePath, confinement, memory }: PoolSettings): RunnerCommand {
  const directory = ownDirectory();
  const [entry, watchdogFile, parser] = ["runner", "watchdog", "parser"].map((name) =>
    join(directory, `isomode-${name}.cjs`),
  ) as [string, string, string];
  const addon = findAddon(directory);
  const { koffi, obstacle } = findKoffi(directory);
  const unconfined = confinement === "off" ? 'the pool\'s confinement is "off"' : obstacle;
  const stacks = stackSizes();
  // The last but one tells musl from glibc.
  const readable = new Set([entry, watchdogFile, parser, ...addon, "/etc/alpine-release", "/proc/self/statm"]);
  return {
    node: nodePath ?? findNode(directory),
    args: [
      "--no-node-snapshot",
      "--no-warnings",
      "--disable-sigusr1",
      `--stack-size=${stacks.runner}`,
      "--expose-gc",
      "--permission",
      "--allow-addons",
      "--allow-worker",
      ...[...readable].map((path) => `--allow-fs-read=${path}`),
      entry,
    ],
    env: runnerEnvironment(nodePath !== undefined),
    launch: { addon: addon[0], koffi, unconfined, stack: stacks.program, memory },
    watchdogFile,
  };
}

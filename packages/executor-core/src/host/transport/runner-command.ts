import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export interface RunnerCommand {
  readonly node: string;
  readonly args: readonly string[];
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

/** @throws {Error} whose message says why no runner can start, and what to do. */
export function runnerCommand(nodePath: string | undefined, capacity: number): RunnerCommand {
  const directory = ownDirectory();
  const entry = join(directory, "isomode-runner.cjs");
  const addon = findAddon(directory);
  // The loader looks for the last file to tell musl from glibc.
  const readable = new Set([entry, join(directory, "isomode-watchdog.cjs"), ...addon, "/etc/alpine-release"]);
  return {
    node: nodePath ?? findNode(directory),
    args: [
      "--no-node-snapshot",
      "--no-warnings",
      // In KB. The runner's own code must have stack left when a program calls it from the bottom of its own.
      "--stack-size=3000",
      "--expose-gc",
      "--permission",
      "--allow-addons",
      "--allow-worker",
      ...[...readable].map((path) => `--allow-fs-read=${path}`),
      entry,
      addon[0],
      String(capacity),
      String(process.pid),
    ],
  };
}

// What the user has installed beside this package, and how they would install more.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

export interface Installed {
  readonly directory: string;
  readonly major: number;
}

/** The copies of a package that `from` and the working directory see. */
export function installed(name: string, from: string): Installed[] {
  return [from, process.cwd()].flatMap((base) => {
    try {
      const manifest = createRequire(join(base, "_")).resolve(`${name}/package.json`);
      const { version } = JSON.parse(readFileSync(manifest, "utf8")) as { version: string };
      return { directory: dirname(manifest), major: Number.parseInt(version.replace(/^v/, "")) };
    } catch {
      return [];
    }
  });
}

const commandsByLockfile = [
  ["pnpm-lock.yaml", "pnpm add -O "],
  ["yarn.lock", "yarn add -O "],
  ["bun.lock", "bun add --optional "],
  ["deno.lock", "deno add npm:"],
  ["package-lock.json", "npm install -O "],
] as const;

/** With the project's own package manager. Optional, so that the project still installs on other platforms. */
export function installCommand(specifier: string): string {
  for (let directory = process.cwd(); ; directory = dirname(directory)) {
    const found = commandsByLockfile.find(([lockfile]) => existsSync(join(directory, lockfile)));
    if (found) return found[1] + specifier;
    if (directory === dirname(directory)) return `npm install -O ${specifier}`;
  }
}

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

interface Manager {
  readonly lockfiles: readonly string[];
  readonly add: string;
  readonly optional?: string;
  readonly scheme?: string;
}

const npm: Manager = { lockfiles: ["package-lock.json", "npm-shrinkwrap.json"], add: "npm install", optional: "-O" };
const managers: readonly Manager[] = [
  { lockfiles: ["pnpm-lock.yaml"], add: "pnpm add", optional: "-O" },
  { lockfiles: ["yarn.lock"], add: "yarn add", optional: "-O" },
  { lockfiles: ["bun.lock", "bun.lockb"], add: "bun add", optional: "--optional" },
  { lockfiles: ["deno.lock"], add: "deno add", scheme: "npm:" },
  npm,
];

function managerAt(directory: string): Manager {
  const found = managers.find(({ lockfiles }) => lockfiles.some((name) => existsSync(join(directory, name))));
  return found ?? (directory === dirname(directory) ? npm : managerAt(dirname(directory)));
}

/**
 * How to install a package with the project's own package manager, going by the nearest lockfile.
 * @param isOptional For a package of one platform, so that the project still installs on others.
 */
export function installCommand(specifier: string, { isOptional = false } = {}): string {
  const { add, optional, scheme = "" } = managerAt(process.cwd());
  const argument = /[ <>^]/.test(specifier) ? `"${scheme}${specifier}"` : scheme + specifier;
  return [add, isOptional && optional, argument].filter(Boolean).join(" ");
}

import { readFileSync, realpathSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { isVersion, type Version } from "../case/version.ts";

/** An installed release of `@cloudflare/codemode`. */
export interface Upstream {
  readonly version: Version;
  readonly directory: string;
  /** The file behind each entry point, by subpath: `.`, `./ai` and so on. */
  readonly entries: Readonly<Record<string, string>>;
}

interface Manifest {
  name: string;
  version: string;
  exports: Record<string, { import: string }>;
}

/** The directory of a package that the project has installed, or failing that the catalogue. */
export function findPackage(name: string, from = process.cwd()): string {
  for (const base of [pathToFileURL(join(from, "/")), import.meta.url]) {
    try {
      const found = findPackageJSON(name, base);
      if (found) return realpathSync(dirname(found));
    } catch {
      // Not installed there; the next place may have it.
    }
  }
  throw new Error(`Cannot find ${name} from ${from}. Install it: npm install -D ${name}`);
}

/** Finds upstream by its package name, an npm alias of it, or its directory. */
export function findUpstream(specifier = "@cloudflare/codemode", from = process.cwd()): Upstream {
  const directory = /^[./]/.test(specifier) ? realpathSync(resolve(from, specifier)) : findPackage(specifier, from);
  const { name, version, exports } = JSON.parse(readFileSync(join(directory, "package.json"), "utf8")) as Manifest;
  if (name !== "@cloudflare/codemode" || !isVersion(version)) {
    throw new Error(`${specifier} is ${name}@${version}, not a release of @cloudflare/codemode.`);
  }
  const entries = Object.entries(exports).map(([subpath, files]) => [subpath, join(directory, files.import)] as const);
  return { version, directory, entries: Object.fromEntries(entries) };
}

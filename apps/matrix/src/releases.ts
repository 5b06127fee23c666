import { compareVersions, findUpstream, type Upstream } from "@isomode/compat-catalogue";
import { readFileSync } from "node:fs";
import { join } from "node:path";

export const MATRIX = join(import.meta.dirname, "..");
export const ROOT = join(MATRIX, "../..");

/** The packages that declare upstream as a peer. */
export const PEER_MANIFESTS = ["executor", "compat-catalogue"].map((name) =>
  join(ROOT, "packages", name, "package.json"),
);

export interface Manifest {
  devDependencies: Record<string, string>;
  peerDependencies: Record<string, string>;
}

export function readManifest(path: string): Manifest {
  return JSON.parse(readFileSync(path, "utf8")) as Manifest;
}

/** The matrix's columns, oldest first: each dependency named `codemode-<release>`. */
export function listReleases(): Upstream[] {
  return Object.keys(readManifest(join(MATRIX, "package.json")).devDependencies)
    .filter((name) => /^codemode-\d/.test(name))
    .map((name) => findUpstream(name, MATRIX))
    .sort((a, b) => compareVersions(a.version, b.version));
}

export function lineOf(version: string): string {
  return version.replace(/\.\d+$/, "");
}

/** From the oldest column to the end of the newest column's line. */
export function peerRangeOf(versions: readonly string[]): string {
  const [major, minor] = (versions.at(-1) ?? "").split(".").map(Number);
  return `>=${versions[0]} <${major}.${Number(minor) + 1}.0`;
}

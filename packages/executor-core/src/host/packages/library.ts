import type { PackageFile } from "../../protocol/sources.ts";
import { digestOf, type Held } from "../content.ts";

/** Where packages come from: an application's `node_modules`, or what was prebuilt from one. */
export interface Library {
  readonly id: string;
  /** The name of the file that a specifier leads to, if its package exports it. */
  entry(specifier: string): Promise<string | undefined>;
  /** An entry, or a file that one reaches. */
  file(name: string): Held<PackageFile>;
  isNative(packageName: string): boolean;
}

/** What one engine's programs may import. */
export interface Packages {
  readonly library: Library;
  readonly names: readonly string[];
}

export function packageFile(
  { name, kind, links }: Omit<PackageFile, "digest" | "size">,
  bytes: Uint8Array,
): Held<PackageFile> {
  return { plan: { name, kind, links, digest: digestOf(bytes), size: bytes.length }, bytes };
}

/** These files, and then all that they lead to. */
export function reachedFrom(library: Library, entries: Iterable<string>): Held<PackageFile>[] {
  const names = new Set(entries);
  for (const name of names) for (const linked of Object.values(library.file(name).plan.links)) names.add(linked);
  return [...names].map((name) => library.file(name));
}

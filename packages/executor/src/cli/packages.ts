import { readFile, writeFile } from "node:fs/promises";
import { bundlePackages, type PackageBundle } from "@isomode/executor-core";
import { type BundleCommand, type RunCommand, UsageError } from "./arguments.ts";

/** The library's refusal of a package, in the command's words. */
export function packageError(error: unknown): UsageError {
  return new UsageError((error as Error).message.replace(/^\w+: option "packages": /, "--package: "));
}

export async function packagesOf({ packages, bundle }: RunCommand): Promise<readonly string[] | PackageBundle> {
  if (bundle === undefined) return packages;
  try {
    const read = JSON.parse(await readFile(bundle, "utf8")) as PackageBundle | null;
    if (!Array.isArray(read?.names)) throw new Error('it is not a file that "isomode bundle" made.');
    return read;
  } catch (error) {
    throw new UsageError(`--bundle ${bundle}: ${(error as Error).message}`);
  }
}

export async function writeBundle({ packages, file, force }: BundleCommand): Promise<void> {
  const bundle = await bundlePackages({ packages }).catch((error: unknown) => Promise.reject(packageError(error)));
  await writeFile(file, JSON.stringify(bundle), { flag: force ? "w" : "wx" }).catch((error: NodeJS.ErrnoException) => {
    throw new UsageError(error.code === "EEXIST" ? `${file} exists. Give --force to replace it.` : error.message);
  });
}

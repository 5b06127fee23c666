// Makes each file of a package into one module of the sandbox, so that it has one instance whatever reaches it.
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import type { BuildOptions, Plugin } from "esbuild";
import { valuePrefix } from "../../protocol/sources.ts";
import { commonOptions, type Esbuild } from "./esbuild.ts";
import type { Import, Scan } from "./scan.ts";

interface Job {
  readonly esbuild: Esbuild;
  readonly from: string;
  readonly files: Scan["files"];
  readonly nameOf: (path: string) => string;
}

const quote = JSON.stringify;

async function print(
  { esbuild, from }: Job,
  paths: readonly string[],
  options: BuildOptions,
): Promise<Map<string, string>> {
  if (paths.length === 0) return new Map();
  const { outputFiles = [] } = await esbuild.build({
    ...commonOptions,
    ...options,
    absWorkingDir: from,
    entryPoints: paths.map((path, index) => ({ in: path, out: String(index) })),
    // Names stay, since libraries print and compare them.
    minifyWhitespace: true,
    legalComments: "none",
  });
  return new Map(outputFiles.map(({ path, text }) => [paths[parseInt(basename(path))]!, text.replace(/^#!.*/, "")]));
}

/**
 * What CommonJS exports is known only once it has run, which is too late for `import { a }`. So each such import gets
 * a CommonJS stub that hands on the real file's exports, and esbuild turns the names into reads of those.
 */
async function printWithStubs(job: Job, paths: readonly string[]): Promise<Map<string, string>> {
  const { files, nameOf } = job;
  const stubbed = new Map<string, Import[]>();
  for (const path of paths) {
    const source = await readFile(path, "utf8");
    // The names of `export *` cannot be left until later. The runner finds them by running that file first.
    const starred = [...source.matchAll(/\bexport\s*\*\s*from\s*["']([^"']+)/g)].map(([, specifier]) => specifier);
    stubbed.set(
      path,
      commonJsImports(files, path).filter(({ specifier }) => !starred.includes(specifier)),
    );
  }
  function valueModule(importer: string, specifier: string): string | undefined {
    const target = stubbed.get(importer)?.find((each) => each.specifier === specifier)?.path;
    return target && valuePrefix + nameOf(target);
  }
  const stubs: Plugin = {
    name: "stubs",
    setup(build) {
      build.onResolve({ filter: /./ }, ({ importer, path, kind }) => {
        if (kind === "entry-point") return undefined;
        const value = kind === "import-statement" && valueModule(importer, path);
        // The suffix keeps esbuild from taking the stub's format from the file's extension.
        return value ? { path: `${value}!`, namespace: "stub" } : { path, external: true };
      });
      build.onLoad({ filter: /./, namespace: "stub" }, ({ path }) => ({
        contents: `import value from ${quote(path.slice(0, -1))}; module.exports = value;`,
      }));
    },
  };
  const printed = await print(job, paths, { bundle: true, format: "esm", plugins: [stubs] });
  for (const [path, text] of printed) {
    // esbuild puts the stubs first, so the order in which the file imports is stated ahead of them.
    const statics = files.get(path)!.imports.filter(({ kind }) => kind === "import-statement");
    const order = statics.map(({ specifier }) => `import${quote(valueModule(path, specifier) ?? specifier)};`);
    printed.set(path, order.join("") + text);
  }
  return printed;
}

function commonJsImports(files: Scan["files"], path: string): Import[] {
  return files
    .get(path)!
    .imports.filter((each) => each.kind === "import-statement" && files.get(each.path ?? "")?.kind === "cjs");
}

/** The content of each of these files. */
export async function convert(job: Job, paths: readonly string[]): Promise<Map<string, Uint8Array>> {
  const contents = new Map<string, Uint8Array>();
  const [plain, mixed]: [string[], string[]] = [[], []];
  for (const path of paths) {
    const { kind, standIn } = job.files.get(path)!;
    if (standIn !== undefined) contents.set(path, Buffer.from(standIn));
    else if (kind === "js" && commonJsImports(job.files, path).length > 0) mixed.push(path);
    else if (kind === "js" || kind === "cjs") plain.push(path);
    else if (kind === "json") contents.set(path, Buffer.from((await readFile(path, "utf8")).trimStart()));
    else contents.set(path, await readFile(path));
  }
  for (const printed of await Promise.all([print(job, plain, {}), printWithStubs(job, mixed)])) {
    for (const [path, text] of printed) contents.set(path, Buffer.from(text));
  }
  return contents;
}

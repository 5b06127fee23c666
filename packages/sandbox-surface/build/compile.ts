import path from "node:path";
import { rolldown, type InputOptions, type OutputChunk, type Plugin, type PluginContext } from "rolldown";
import { ALIASES } from "./aliases.ts";
import { inspectEngine } from "./inspect-engine.ts";
import { INTRINSICS } from "./layout.ts";
import { directory, fileName, KERNEL_FILES, namesOf, planFor, provisions } from "./plan.ts";

const source = path.resolve(import.meta.dirname, "../src");
const folder = path.join(source, "capabilities");
const kernelFolder = path.join(source, "kernel");
const kernelFile = path.join(kernelFolder, "kernel.ts");

/** A compiled file: an entry, or code that several entries share. */
export interface GuestFile {
  /** An expression that evaluates to its function. */
  readonly text: string;
  /** The files that it may load, at once or later. */
  readonly loads: readonly string[];
  readonly intrinsics: readonly string[];
  readonly sources: readonly string[];
}

const nameOf = (file: string): string => fileName(path.relative(folder, file).replaceAll(path.sep, "/"));
const captures = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map((match) => match[1]!);

/** Makes an entry of each file in the table, and of each that is imported with `import defer`. */
function entries(): Plugin {
  const moduleFiles = provisions.filter(({ kind }) => kind === "module").map(({ file }) => file);
  const emitted = new Set<string>();
  const emit = (context: PluginContext, id: string): string => {
    const name = nameOf(id);
    // A built-in module must show its own exports and no others.
    const preserveSignature = moduleFiles.some((file) => fileName(file) === name) ? "strict" : "allow-extension";
    if (!emitted.has(name)) context.emitFile({ type: "chunk", id, fileName: `${name}.js`, preserveSignature });
    emitted.add(name);
    return name;
  };
  return {
    name: "entries",
    buildStart() {
      for (const file of [...provisions.map((provision) => provision.file), ...KERNEL_FILES])
        emit(this, path.join(folder, `${file}.ts`));
    },
    resolveId(specifier, importer) {
      if (!importer) return null;
      if (Object.hasOwn(ALIASES, specifier) && importer.includes("node_modules")) {
        return path.join(folder, ALIASES[specifier]!);
      }
      const file = path.resolve(path.dirname(importer), specifier);
      if (file === kernelFile) return { id: "kernel", external: true };
      if (file.startsWith(kernelFolder)) this.error(`${importer} must import the kernel through kernel.ts.`);
      return null;
    },
    transform: {
      filter: { code: "import defer" },
      handler(code, id) {
        const deferred = code.replace(/^import defer \* as (\w+) from "([^"]+)";/gm, (_, local: string, to: string) => {
          return `const ${local} = /* @__PURE__ */ deferFile("defer:${emit(this, path.resolve(path.dirname(id), to))}");`;
        });
        return `import { deferFile } from ${JSON.stringify(kernelFile)};${deferred}`;
      },
    },
  };
}

/** @exodus/bytes prefers the engine's own codecs. Ours look native and are built on it, so it must not find them. */
function withoutNativeCodecs(): Plugin {
  return {
    name: "without-native-codecs",
    transform: { filter: { id: /@exodus[\\/]bytes/ }, handler: (code) => code.replaceAll("globalThis", "$intrinsics") },
  };
}

/** Shared code goes with the capability that it comes from, and the bundler's own with `idl`, which all use. */
function folderOfShared(sources: readonly string[]): string {
  const ours = sources.findLast((file) => file.startsWith(source));
  if (ours) return nameOf(ours).split(".")[0]!;
  return sources.some((file) => file.includes("node_modules")) ? "libraries" : "idl";
}

async function generate(options: InputOptions): Promise<OutputChunk[]> {
  await using build = await rolldown({
    platform: "neutral",
    resolve: { mainFields: ["module", "main"] },
    onLog(level, log, report) {
      report(log.code === "UNRESOLVED_IMPORT" ? "error" : level, log);
    },
    ...options,
  });
  const { output } = await build.generate({
    format: "cjs",
    exports: "named",
    esModule: false,
    strict: false,
    generatedCode: { symbols: false },
    chunkFileNames: ({ moduleIds }) => `${folderOfShared(moduleIds)}.[name]-[hash].js`,
    comments: false,
    minify: { mangle: { keepNames: true }, compress: { target: "es2023", keepNames: { function: true, class: true } } },
  });
  return output.filter((file) => file.type === "chunk");
}

/** One-byte text takes half the memory, and crosses into an engine without transcoding. */
function toAscii(code: string): string {
  return code.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function toFile(chunk: OutputChunk): GuestFile {
  const words = new Set(captures(chunk.code, /(?<![\w$]|[^.]\.)([A-Za-z]\w+)/g));
  const intrinsics = INTRINSICS.filter((name) => words.has(name));
  // Our own code takes globals from the kernel's `web` in any syntax, so each name that it mentions may be one.
  const usesWeb = /\.web\b/.test(chunk.code);
  const mentioned = captures(chunk.code, usesWeb ? /(\w+)/g : /\$web\.(\w+)/g);
  const webGlobals = namesOf("global").filter((name) => mentioned.includes(name));
  const code = toAscii(chunk.code)
    .replace(/require\(["`]\.\/([^"`]+)\.js["`]\)/g, 'require("$1")')
    .replace(/(["`])defer:([\w.-]+)\1/g, '"$2"');
  return {
    text: `(function(exports,require,$web,$intrinsics){"use strict";const{${intrinsics.join()}}=$intrinsics;{${code}\n}})`,
    loads: [
      ...chunk.imports.filter((file) => file !== "kernel").map((file) => file.replace(/\.js$/, "")),
      ...captures(chunk.code, /["`]defer:([\w.-]+)["`]/g),
      ...webGlobals.map((name) => directory.providers[name]![0]),
    ],
    intrinsics,
    sources: chunk.moduleIds,
  };
}

export async function buildFiles(): Promise<Map<string, GuestFile>> {
  // A library that names one of our globals gets ours, loaded when that line runs.
  const define = Object.fromEntries(
    namesOf("global").flatMap((name) => [name, `globalThis.${name}`].map((key) => [key, `$web.${name}`])),
  );
  const chunks = await generate({
    input: {},
    plugins: [entries(), withoutNativeCodecs(), inspectEngine()],
    transform: {
      target: "es2023",
      define: { ...define, "process.env.NODE_ENV": '"production"', global: "globalThis" },
    },
  });
  return new Map(chunks.map((chunk) => [chunk.fileName.replace(/\.js$/, ""), toFile(chunk)]));
}

export async function buildBoot(intrinsics: readonly string[]): Promise<string> {
  const [chunk] = await generate({
    input: path.join(kernelFolder, "boot.ts"),
    transform: { target: "es2023", define: { $plan: JSON.stringify(planFor(intrinsics)) } },
  });
  const { text } = toFile(chunk!);
  return `(function(kernel){${text}(kernel,0,0,globalThis);return kernel.boot.bind(void 0,kernel)})({__proto__:null})`;
}

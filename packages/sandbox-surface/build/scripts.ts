import path from "node:path";
import { rolldown, type InputOptions, type OutputChunk, type Plugin } from "rolldown";
import { ALIASES } from "./aliases.ts";
import { INTRINSICS } from "./layout.ts";
import { capabilities, plan, scriptName, WEB_VALUES } from "./plan.ts";

const source = path.resolve(import.meta.dirname, "../src");
const folder = path.join(source, "capabilities");
const kernelFolder = path.join(source, "kernel");
const kernelFile = path.join(kernelFolder, "kernel.ts");

export interface Script {
  /** An expression that evaluates to the script's function. */
  readonly text: string;
  /** The scripts that it may load, at once or later. */
  readonly loads: readonly string[];
  readonly intrinsics: readonly string[];
  readonly files: readonly string[];
}

const nameOf = (file: string): string => scriptName(path.relative(folder, file).replaceAll(path.sep, "/"));
const captures = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map((match) => match[1]!);

/** Makes an entry of each file in the table, and of each that is imported with `import defer`. */
function entries(): Plugin {
  const moduleFiles = Object.values(capabilities).flatMap(({ modules = {} }) => Object.values(modules));
  const globalFiles = Object.values(capabilities).flatMap(({ globals, builtIns, adjusts }) =>
    Object.keys({ ...globals, ...builtIns, ...adjusts }),
  );
  const emitted = new Set<string>();
  const emit = (
    context: { emitFile: ThisParameterType<Extract<Plugin["buildStart"], Function>>["emitFile"] },
    id: string,
  ): string => {
    const name = nameOf(id);
    // A built-in module must show its own exports and no others.
    const preserveSignature = moduleFiles.some((file) => scriptName(file) === name) ? "strict" : "allow-extension";
    if (!emitted.has(name)) context.emitFile({ type: "chunk", id, fileName: `${name}.js`, preserveSignature });
    emitted.add(name);
    return name;
  };
  return {
    name: "entries",
    buildStart() {
      for (const file of [...moduleFiles, ...globalFiles, WEB_VALUES]) emit(this, path.join(folder, `${file}.ts`));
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
          return `const ${local} = /* @__PURE__ */ deferScript("defer:${emit(this, path.resolve(path.dirname(id), to))}");`;
        });
        return `import { deferScript } from ${JSON.stringify(kernelFile)};${deferred}`;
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
    chunkFileNames: "[name]-[hash].js",
    comments: false,
    minify: { mangle: { keepNames: true }, compress: { target: "es2023", keepNames: { function: true, class: true } } },
  });
  return output.filter((file) => file.type === "chunk");
}

/** One-byte text takes half the memory, and crosses into an engine without transcoding. */
function toAscii(code: string): string {
  return code.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function toScript(chunk: OutputChunk): Script {
  const words = new Set(captures(chunk.code, /(?<![\w$]|[^.]\.)([A-Za-z]\w+)/g));
  const intrinsics = INTRINSICS.filter((name) => words.has(name));
  const webGlobals = captures(chunk.code, /\$web\.(\w+)/g);
  const code = toAscii(chunk.code)
    .replace(/require\(["`]\.\/([^"`]+)\.js["`]\)/g, 'require("$1")')
    .replace(/(["`])defer:([\w.-]+)\1/g, '"$2"');
  return {
    text: `(function(exports,require,$web,$intrinsics){"use strict";const{${intrinsics.join()}}=$intrinsics;{${code}\n}})`,
    loads: [
      ...chunk.imports.filter((file) => file !== "kernel").map((file) => file.replace(/\.js$/, "")),
      ...captures(chunk.code, /["`]defer:([\w.-]+)["`]/g),
      ...plan.globals.filter(({ name }) => webGlobals.includes(name)).map(({ script }) => script),
    ],
    intrinsics,
    files: chunk.moduleIds,
  };
}

export async function buildScripts(): Promise<Map<string, Script>> {
  // A library that names one of our globals gets ours, loaded when that line runs.
  const define = Object.fromEntries(
    plan.globals.flatMap(({ name }) => [name, `globalThis.${name}`].map((key) => [key, `$web.${name}`])),
  );
  const chunks = await generate({
    input: {},
    plugins: [entries(), withoutNativeCodecs()],
    transform: {
      target: "es2023",
      define: { ...define, "process.env.NODE_ENV": '"production"', global: "globalThis" },
    },
  });
  return new Map(chunks.map((chunk) => [chunk.fileName.replace(/\.js$/, ""), toScript(chunk)]));
}

export async function buildBoot(intrinsics: readonly string[]): Promise<string> {
  const [chunk] = await generate({
    input: path.join(kernelFolder, "boot.ts"),
    transform: { target: "es2023", define: { $plan: JSON.stringify({ ...plan, intrinsics }) } },
  });
  const { text } = toScript(chunk!);
  return `(function(kernel){${text}(kernel,0,0,globalThis);return kernel.boot.bind(void 0,kernel)})({__proto__:null})`;
}

import { readFileSync } from "node:fs";
import { licences } from "@isomode/tooling/licences";
import { library } from "@isomode/tooling/tsdown";
import { defineConfig, Rolldown } from "tsdown";

/** Bundles the guest into one expression, and gives it to the runner as a string. */
const inlineGuest: Rolldown.Plugin = {
  name: "inline-guest",
  async load(id) {
    if (!id.endsWith("guest-source.ts")) return null;
    await using bundle = await Rolldown.rolldown({ input: "src/guest/main.ts", platform: "neutral" });
    const { output } = await bundle.generate({
      format: "cjs",
      minify: {
        mangle: { keepNames: { class: true, function: false } },
        compress: { keepNames: { class: true, function: false } },
      },
      strict: true,
    });
    const source = `((module)=>{${output[0].code};return module.exports})({})`;
    return `export const guestSource = ${JSON.stringify(source)};`;
  },
};

/** The runner holds the surface, with what that bundles, and libraries of its own. */
const listLicences: Rolldown.Plugin = {
  name: "list-licences",
  generateBundle(_, bundle) {
    const sources = Object.values(bundle).flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
    const inherited = readFileSync("../sandbox-surface/dist/THIRD_PARTY_LICENSES.md", "utf8");
    const source = licences(sources) + inherited.slice(inherited.indexOf("\n") + 1);
    this.emitFile({ type: "asset", fileName: "THIRD_PARTY_LICENSES.md", source });
  },
};

/** Only `allowHosts` uses these, and this package does not. */
const bridgeDependencies = ["ipaddr.js", "undici", "ws"];

/** A runner may read almost no file, so each of its threads is one file. CommonJS starts faster. */
const runnerFile = (name: string, entry: string) => ({
  entry: { [name]: entry },
  format: "cjs" as const,
  platform: "node" as const,
  target: "node24",
  dts: false,
  treeshake: library.treeshake,
  deps: { onlyBundle: false as const, neverBundle: bridgeDependencies },
  outputOptions: { codeSplitting: false },
});

export default defineConfig([
  { ...library, entry: "src/index.ts", deps: { onlyBundle: false, neverBundle: bridgeDependencies } },
  { ...runnerFile("isomode-runner", "src/runner/main.ts"), plugins: [inlineGuest, listLicences] },
  runnerFile("isomode-watchdog", "src/watchdog/thread.ts"),
  runnerFile("isomode-parser", "src/runner/program/parser-thread.ts"),
]);

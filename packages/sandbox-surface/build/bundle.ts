import path from "node:path";
import type { Plugin } from "rolldown";
import { buildBoot, buildFiles, type GuestFile } from "./compile.ts";
import { declarations } from "./declarations.ts";
import { licences } from "@isomode/tooling/licences";
import { directory, fileName, provisions, SCRIPT_MODULES, STANDARD_STREAMS } from "./plan.ts";

const placeholder = path.resolve(import.meta.dirname, "../src/bundle.ts");

/** Loading a script has a fixed cost of about what this many characters cost, so smaller files travel together. */
const SHARED_SCRIPT_LIMIT = 12_000;

type Files = ReadonlyMap<string, GuestFile>;

const folderOf = (name: string): string => name.split(".")[0]!;

/** A script evaluates to files by name: those of one folder, or a single large one. */
function packScripts(files: Files): Map<string, string> {
  const packs = new Map<string, string[]>([...files.keys()].map((name) => [folderOf(name), []]));
  for (const [name, { text }] of files) {
    const script = text.length > SHARED_SCRIPT_LIMIT ? name : folderOf(name);
    packs.set(script, [...(packs.get(script) ?? []), `${JSON.stringify(name)}:${text}`]);
  }
  return new Map([...packs].map(([name, members]) => [name, `({__proto__:null,${members.join(",\n")}})`]));
}

/** The files of these capabilities, and of `DOMException`, which any bridge's fault may be. */
function filesOf(capabilities: readonly string[]): string[] {
  const provided = provisions.filter(({ capability }) => [...capabilities, "dom-exception"].includes(capability));
  return [...provided.map(({ file }) => file), ...(capabilities.includes("node-fs") ? [SCRIPT_MODULES] : [])];
}

/** Every script that these files may load. */
function reachOf(roots: readonly string[], files: Files, scripts: ReadonlyMap<string, string>): string[] {
  const found = new Set(roots.map(fileName));
  for (const name of found) for (const next of files.get(name)!.loads) found.add(next);
  return [...new Set([...found].flatMap((name) => [folderOf(name), name]))].filter((name) => scripts.has(name));
}

/** Builds the guest code and puts it, as text, in place of `src/bundle.ts`. */
export function guestBundle(): Plugin {
  return {
    name: "guest-bundle",
    async load(id) {
      if (id !== placeholder) return null;
      const files = await buildFiles();
      const scripts = packScripts(files);
      const boot = await buildBoot([...new Set([...files.values()].flatMap((file) => file.intrinsics))]);
      const sources = [...files.values()].flatMap((file) => file.sources);
      this.emitFile({
        type: "asset",
        fileName: "THIRD_PARTY_LICENSES.md",
        source: licences(sources, "build/licences"),
      });
      this.emitFile({ type: "asset", fileName: "globals.d.ts", source: declarations() });
      const reach = Object.entries(directory.closures).map(([name, closure]) => [
        name,
        reachOf(filesOf(closure), files, scripts),
      ]);
      const texts = [...scripts].map(([name, text]) => `${JSON.stringify(name)}() { return ${JSON.stringify(text)}; }`);
      return `export const bundle = {
        boot: ${JSON.stringify(boot)},
        scripts: { ${texts.join(",\n")} },
        reach: ${JSON.stringify(Object.fromEntries(reach))},
        standardStreams: ${JSON.stringify(reachOf([STANDARD_STREAMS], files, scripts))},
      };`;
    },
  };
}

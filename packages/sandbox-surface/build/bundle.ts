import path from "node:path";
import type { Plugin } from "rolldown";
import { plan } from "./plan.ts";
import { buildBoot, buildScripts, type Script } from "./scripts.ts";

const placeholder = path.resolve(import.meta.dirname, "../src/bundle.ts");

function reachOf(capabilities: readonly string[], scripts: ReadonlyMap<string, Script>): string[] {
  const roots = [...plan.globals, ...plan.builtIns, ...Object.values(plan.modules)].filter((entry) =>
    capabilities.includes(entry.capability),
  );
  const found = new Set(roots.map((entry) => entry.script));
  for (const name of found) for (const next of scripts.get(name)!.loads) found.add(next);
  return [...found];
}

/** Builds the guest code and puts it, as text, in place of `src/bundle.ts`. */
export function guestBundle(): Plugin {
  return {
    name: "guest-bundle",
    async load(id) {
      if (id !== placeholder) return null;
      const scripts = await buildScripts();
      const boot = await buildBoot([...new Set([...scripts.values()].flatMap((script) => script.intrinsics))]);
      const reach = Object.entries(plan.closures).map(([name, closure]) => [name, reachOf(closure, scripts)]);
      const texts = [...scripts].map(
        ([name, { text }]) => `${JSON.stringify(name)}() { return ${JSON.stringify(text)}; }`,
      );
      return `export const bundle = {
        boot: ${JSON.stringify(boot)},
        scripts: { ${texts.join(",\n")} },
        reach: ${JSON.stringify(Object.fromEntries(reach))},
      };`;
    },
  };
}

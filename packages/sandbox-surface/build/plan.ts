import { table, type Capability } from "../src/capabilities/table.ts";
import type { Plan, PlannedBuiltIn } from "../src/kernel/plan.ts";
import { depthOf, INHERITED, OWN } from "./layout.ts";

export const capabilities: Readonly<Record<string, Capability>> = table;

/** The name of the script whose entry is this file under `src/capabilities`. */
export function scriptName(file: string): string {
  return file.replace(/^\.\.\/|\.ts$/g, "").replaceAll("/", ".");
}

function closure(name: string, found = new Set<string>()): Set<string> {
  const capability = capabilities[name];
  if (!capability) throw new Error(`The capability table needs "${name}", which it does not declare.`);
  if (!found.has(name)) for (const needed of (found.add(name), capability.needs ?? [])) closure(needed, found);
  return found;
}

function builtIn(capability: string, file: string, path: string, adjusts: boolean): PlannedBuiltIn {
  const steps = path.split(".");
  const place = { owner: steps[0]!, onPrototype: steps.length === 3, key: steps.at(-1)! };
  return { path, ...place, script: scriptName(file), capability, adjusts };
}

export const WEB_VALUES = "clone/web-values";

const order = [...INHERITED, ...OWN];
const entries = Object.entries(capabilities);

export const plan: Omit<Plan, "intrinsics"> = {
  closures: Object.fromEntries(entries.map(([name]) => [name, [...closure(name)]])),
  globals: entries
    .flatMap(([capability, { globals = {} }]) =>
      Object.entries(globals).flatMap(([file, names]) =>
        names.map((name) => ({ name, script: scriptName(file), capability, depth: depthOf(name) })),
      ),
    )
    .sort((left, right) => order.indexOf(left.name) - order.indexOf(right.name)),
  builtIns: entries.flatMap(([capability, { builtIns = {}, adjusts = {} }]) => [
    ...Object.entries(builtIns).flatMap(([file, paths]) => paths.map((path) => builtIn(capability, file, path, false))),
    ...Object.entries(adjusts).map(([file, path]) => builtIn(capability, file, path, true)),
  ]),
  webValues: scriptName(WEB_VALUES),
  modules: Object.fromEntries(
    entries.flatMap(([capability, { modules = {} }]) =>
      Object.entries(modules).map(([specifier, file]) => [specifier, { script: scriptName(file), capability }]),
    ),
  ),
};

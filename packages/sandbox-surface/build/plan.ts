import { table, type Capability } from "../src/capabilities/table.ts";
import type { Plan } from "../src/kernel/plan.ts";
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
  modules: Object.fromEntries(
    entries.flatMap(([capability, { modules = {} }]) =>
      Object.entries(modules).map(([specifier, file]) => [specifier, { script: scriptName(file), capability }]),
    ),
  ),
};

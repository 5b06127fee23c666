import { table, type Capability } from "../src/capabilities/table.ts";
import type { Directory, Plan } from "../src/kernel/plan.ts";
import { depthOf, INHERITED, OWN } from "./layout.ts";

export const capabilities: Readonly<Record<string, Capability>> = table;

export const STANDARD_STREAMS = "standard-streams/standard";
export const SCRIPT_MODULES = "node-script/modules";

/** Files that boot itself asks for. */
export const KERNEL_FILES = ["clone/web-values", STANDARD_STREAMS, SCRIPT_MODULES];

/** What the guest calls a file, given its path from `src/capabilities`: its folder, a dot, and the rest. */
export function fileName(file: string): string {
  return file.replace(/^\.\.\/|\.ts$/g, "").replaceAll("/", ".");
}

function closure(name: string, found = new Set<string>()): Set<string> {
  const capability = capabilities[name];
  if (!capability) throw new Error(`The capability table needs "${name}", which it does not declare.`);
  if (!found.has(name)) for (const needed of (found.add(name), capability.needs ?? [])) closure(needed, found);
  return found;
}

export interface Provision {
  readonly kind: "global" | "builtIn" | "adjusted" | "module";
  readonly name: string;
  readonly file: string;
  readonly capability: string;
}

/** Everything that the table declares, as one list. */
export const provisions: readonly Provision[] = Object.entries(capabilities).flatMap(([capability, declared]) => {
  const { globals = {}, builtIns = {}, adjusts = {}, modules = {} } = declared;
  const byFile = (kind: Provision["kind"], names: Readonly<Record<string, string | readonly string[]>>): Provision[] =>
    Object.entries(names).flatMap(([file, list]) => [list].flat().map((name) => ({ kind, name, file, capability })));
  return [
    ...byFile("global", globals),
    ...byFile("builtIn", builtIns),
    ...byFile("adjusted", adjusts),
    ...Object.entries(modules).map(([name, file]): Provision => ({ kind: "module", name, file, capability })),
  ];
});

export function namesOf(kind: Provision["kind"]): string[] {
  return provisions.filter((provision) => provision.kind === kind).map(({ name }) => name);
}

export const directory: Directory = {
  closures: Object.fromEntries(Object.keys(capabilities).map((name) => [name, [...closure(name)]])),
  providers: Object.fromEntries(provisions.map(({ name, file, capability }) => [name, [fileName(file), capability]])),
};

export function planFor(intrinsics: readonly string[]): Plan {
  const order = [...INHERITED, ...OWN];
  const globals = namesOf("global").sort((left, right) => order.indexOf(left) - order.indexOf(right));
  return {
    intrinsics: intrinsics.join(" "),
    globals: [0, 1, 2, 3].map((depth) => globals.filter((name) => depthOf(name) === depth).join(" ")),
    builtIns: namesOf("builtIn").join(" "),
    withdrawn: table.language.withdraws.join(" "),
    adjusted: namesOf("adjusted").join(" "),
    directory: JSON.stringify(directory),
  };
}

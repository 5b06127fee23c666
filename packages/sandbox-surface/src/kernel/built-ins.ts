import { defineLazy } from "./lazy.ts";
import { plan, type PlannedBuiltIn } from "./plan.ts";
import { hasOwn } from "./primordials.ts";
import { requireScript, type Exports } from "./scripts.ts";
import { isInstalled } from "./settings.ts";

function install({ path, owner, onPrototype, key, script, adjusts }: PlannedBuiltIn): void {
  const base = (globalThis as Exports)[owner] as Exports | undefined;
  const holder = (onPrototype ? base?.prototype : base) as Exports | undefined;
  if (!holder || hasOwn(holder, key) !== adjusts) return;
  const original = adjusts ? holder[key] : undefined;
  const compute = (): unknown => {
    const { adjust, members } = requireScript(script);
    return adjusts ? (adjust as (original: unknown) => unknown)(original) : (members as Exports)[path];
  };
  defineLazy(holder, key, compute, false);
}

export function installBuiltIns(): void {
  for (let index = 0; index < plan.builtIns.length; index++) {
    if (isInstalled(plan.builtIns[index]!.capability)) install(plan.builtIns[index]!);
  }
}

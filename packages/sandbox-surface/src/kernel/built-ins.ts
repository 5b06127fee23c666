import { defineLazy } from "./lazy.ts";
import { plan, providerOf } from "./plan.ts";
import { hasOwn } from "./primordials.ts";
import { requireFile, type Exports } from "./scripts.ts";
import { hasCapability, isInstalled } from "./settings.ts";

function holderOf(steps: readonly string[]): Exports | undefined {
  const owner = (globalThis as Exports)[steps[0]!] as Exports | undefined;
  return (steps.length === 3 ? owner?.prototype : owner) as Exports | undefined;
}

function withdraw(path: string): void {
  const steps = path.split(".");
  delete holderOf(steps)?.[steps[steps.length - 1]!];
}

function install(path: string, adjusts: boolean): void {
  const steps = path.split(".");
  const key = steps[steps.length - 1]!;
  const holder = holderOf(steps);
  if (!holder || hasOwn(holder, key) !== adjusts || !isInstalled(path)) return;
  const original = adjusts ? holder[key] : undefined;
  const compute = (): unknown => {
    const { adjust, members } = requireFile(providerOf(path)![0]);
    return adjusts ? (adjust as (original: unknown) => unknown)(original) : (members as Exports)[path];
  };
  defineLazy(holder, key, compute, steps[0] === "console");
}

export function installBuiltIns(): void {
  if (hasCapability("language")) plan.withdrawn.split(" ").forEach(withdraw);
  // In this order, so that looking for something to adjust never loads what has just been added.
  plan.adjusted.split(" ").forEach((path) => install(path, true));
  plan.builtIns.split(" ").forEach((path) => install(path, false));
}

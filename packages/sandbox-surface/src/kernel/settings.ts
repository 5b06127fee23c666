import type { SurfaceOptions } from "../port/port.ts";
import { plan } from "./plan.ts";
import { hasOwn } from "./primordials.ts";
import { requireScript, type Exports } from "./scripts.ts";

export const limits = { timers: 10_000 };

let chosen: string[] | undefined;

export function applyOptions(options: SurfaceOptions | undefined): void {
  limits.timers = options?.limits?.timers ?? limits.timers;
  chosen = options?.capabilities?.flatMap((name) => {
    if (hasOwn(plan.closures, name)) return plan.closures[name]!;
    throw new TypeError(`Unknown capability "${name}". Choose from: ${Object.keys(plan.closures).join(", ")}.`);
  });
}

export function isInstalled(capability: string): boolean {
  return chosen === undefined || chosen.includes(capability);
}

/** The exports of a built-in module. As in workerd, the `node:` prefix is optional. */
export function builtinModule(specifier: string): Exports | undefined {
  const name = hasOwn(plan.modules, specifier) ? specifier : `node:${specifier}`;
  if (!hasOwn(plan.modules, name)) return undefined;
  const { script, capability } = plan.modules[name]!;
  return isInstalled(capability) ? requireScript(script) : undefined;
}

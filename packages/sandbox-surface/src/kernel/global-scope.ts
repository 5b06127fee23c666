import { defineLazy, hideLaziness } from "./lazy.ts";
import { plan } from "./plan.ts";
import { create, defineValue, setPrototypeOf } from "./primordials.ts";
import { web } from "./scripts.ts";
import { isInstalled } from "./settings.ts";

/** The global object's prototype, where workerd keeps most globals. */
export const scopePrototype: object = create(null);

const readGlobal = (name: string): unknown => web[name];

export function installGlobals(): void {
  for (let index = 0; index < plan.globals.length; index++) {
    const { name, capability, own } = plan.globals[index]!;
    if (isInstalled(capability)) defineLazy(own ? globalThis : scopePrototype, name, readGlobal);
  }
  defineValue(scopePrototype, Symbol.toStringTag, "ServiceWorkerGlobalScope", false);
  setPrototypeOf(scopePrototype, Object.prototype);
  setPrototypeOf(globalThis, scopePrototype);
  defineValue(globalThis, "self", globalThis);
  defineValue(globalThis, "global", globalThis);
  hideLaziness([globalThis, scopePrototype]);
}

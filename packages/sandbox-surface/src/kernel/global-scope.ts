import { defineLazy } from "./lazy.ts";
import { plan } from "./plan.ts";
import { create, defineValue, setPrototypeOf } from "./primordials.ts";
import { web } from "./scripts.ts";
import { isInstalled } from "./settings.ts";

// The global object's prototype chain, whose upper links are in workerd not those of `WorkerGlobalScope` and
// `EventTarget` but lookalikes. Each link starts with no prototype, which makes adding to it cheap.
export const scopePrototype: object = create(null);
const workerPrototype: object = create(null);
const targetPrototype: object = create(null);

const readGlobal = (name: string): unknown => web[name];

function completePrototype(prototype: object, name: string, parent: object): void {
  if (isInstalled(name)) defineLazy(prototype, "constructor", () => web[name], false);
  defineValue(prototype, Symbol.toStringTag, name, false);
  setPrototypeOf(prototype, parent);
}

export function installGlobals(): void {
  const chain = [globalThis, scopePrototype, workerPrototype, targetPrototype];
  chain.forEach((holder, depth) => {
    for (const name of plan.globals[depth]!.split(" ")) if (isInstalled(name)) defineLazy(holder, name, readGlobal);
  });
  completePrototype(targetPrototype, "EventTarget", Object.prototype);
  completePrototype(workerPrototype, "WorkerGlobalScope", targetPrototype);
  completePrototype(scopePrototype, "ServiceWorkerGlobalScope", workerPrototype);
  setPrototypeOf(globalThis, scopePrototype);
  defineValue(globalThis, "self", globalThis);
  defineValue(globalThis, "global", globalThis);
}

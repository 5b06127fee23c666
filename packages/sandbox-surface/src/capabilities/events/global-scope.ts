import { defineInterface } from "../../idl/interface.ts";
import { defineValue, disguise, publicFace, scopePrototype } from "../../kernel/kernel.ts";
import { EventTarget } from "./event-target.ts";

export class WorkerGlobalScope extends EventTarget {}

defineInterface(WorkerGlobalScope, { name: "WorkerGlobalScope", constructible: false });
defineValue(WorkerGlobalScope.prototype, "EventTarget", publicFace(EventTarget));

/** Its prototype is the one that boot made. */
export function ServiceWorkerGlobalScope(): never {
  throw new TypeError("Illegal constructor");
}

disguise(ServiceWorkerGlobalScope, "ServiceWorkerGlobalScope", 0).prototype = scopePrototype;

import { markNative, publicFace, scopePrototype, workerPrototype } from "../../kernel/kernel.ts";
import { EventTarget } from "./event-target.ts";

/** The class of a prototype that boot has already made. */
function scopeClass(name: string, prototype: object, parent: object): object {
  const face = {
    [name]: function (): never {
      throw new TypeError("Illegal constructor");
    },
  }[name]!;
  face.prototype = prototype;
  return markNative(Object.setPrototypeOf(face, parent), name);
}

export const WorkerGlobalScope = scopeClass("WorkerGlobalScope", workerPrototype, publicFace(EventTarget));
export const ServiceWorkerGlobalScope = scopeClass("ServiceWorkerGlobalScope", scopePrototype, WorkerGlobalScope);

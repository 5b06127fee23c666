import { markNative, scopePrototype, workerPrototype } from "../../kernel/kernel.ts";

/** The class of a prototype that boot has already made. */
function scopeClass(name: string, prototype: object): object {
  const face = {
    [name]: function (): never {
      throw new TypeError("Illegal constructor");
    },
  }[name]!;
  face.prototype = prototype;
  return markNative(face, name);
}

export const WorkerGlobalScope = scopeClass("WorkerGlobalScope", workerPrototype);
export const ServiceWorkerGlobalScope = scopeClass("ServiceWorkerGlobalScope", scopePrototype);

import { isNamespace, markNative, type Callable } from "../kernel/kernel.ts";
import { callAt, type CallSite } from "./call-site.ts";

export type Brand = (value: unknown) => boolean;

function illegalInvocation(): TypeError {
  return new TypeError(
    "Illegal invocation: function called with incorrect `this` reference. See " +
      "https://developers.cloudflare.com/workers/observability/errors/#illegal-invocation-errors for details.",
  );
}

/** Wraps `body` as workerd's bindings would. With `promises`, a throw becomes a rejection. */
export function bindMethod(site: CallSite, name: string, body: Callable, brand?: Brand, promises = false): Callable {
  const method = {
    [name](this: unknown): unknown {
      if (brand && !brand(this)) throw illegalInvocation();
      try {
        return callAt(site, body, this, arguments);
      } catch (error) {
        if (promises) return Promise.reject(error);
        throw error;
      }
    },
  }[name]!;
  return markNative(method, name);
}

const isGlobalScope: Brand = (value) => value == null || value === globalThis || isNamespace(value);

/** A function of the global scope, such as `setTimeout`. */
export function globalFunction<F extends (...args: never[]) => unknown>(
  name: string,
  body: F,
  options?: { readonly promises: boolean },
): F {
  const site: CallSite = { kind: "method", owner: "ServiceWorkerGlobalScope", member: name };
  return bindMethod(site, name, body, isGlobalScope, options?.promises) as F;
}

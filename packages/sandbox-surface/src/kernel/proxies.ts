import { markNative } from "./native.ts";
import { apply, construct, defineValue } from "./primordials.ts";

type Parts = readonly [target: object, handler: object];

const proxies = new WeakMap<object, Parts>();
const { get, set } = WeakMap.prototype;

/** The target and handler of a proxy that the program made. */
export function proxyParts(value: unknown): Parts | undefined {
  return apply(get, proxies, [value]);
}

/** The language cannot tell a proxy from its target, and cloning must, so each is noted as it is made. */
export function trackProxies(): void {
  const original = Proxy.revocable;
  const { revocable } = {
    revocable<T extends object>(target: T, handler: ProxyHandler<T>): ReturnType<typeof original<T>> {
      const made = original(target, handler);
      apply(set, proxies, [made.proxy, [target, handler]]);
      return made;
    },
  };
  const traps = {
    __proto__: null,
    construct(target: ProxyConstructor, parts: [object, object]): object {
      const proxy = construct(target, parts);
      apply(set, proxies, [proxy, parts]);
      return proxy;
    },
  };
  Proxy.revocable = markNative(revocable, "revocable");
  defineValue(globalThis, "Proxy", markNative(new Proxy(Proxy, traps), "Proxy"), false);
}

import { defineValue } from "../../kernel/kernel.ts";
import { getServers, setServers } from "./settings.ts";

/** A `Resolver` class. In workerd one has no settings of its own, and its methods are the module's functions. */
export function resolverClass(queries: Readonly<Record<string, Function>>): object {
  class Resolver {}
  const methods = { cancel: setServers, setLocalAddress: setServers, getServers, setServers, ...queries };
  for (const [name, method] of Object.entries<Function>(methods)) {
    defineValue(Resolver.prototype, name, (...args: unknown[]): unknown => method(...args), false);
  }
  return Resolver;
}

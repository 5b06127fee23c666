import { lookup as lookUp } from "./lookup.ts";
import { resolverClass } from "./resolver-class.ts";
import * as resolvers from "./resolvers.ts";

export * from "./codes.ts";
export * from "./resolvers.ts";
export * from "./settings.ts";

export const Resolver = resolverClass({ ...resolvers });
export const lookupService = (): Promise<never> => resolvers.resolveAny();

export function lookup(hostname: unknown, options?: unknown): Promise<unknown> {
  const { promise, resolve, reject } = Promise.withResolvers();
  lookUp(hostname, options, (error: unknown, address: unknown, family: unknown) =>
    error ? reject(error) : resolve(Array.isArray(address) ? address : { address, family }),
  );
  return promise;
}

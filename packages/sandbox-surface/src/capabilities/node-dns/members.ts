import { callbackify } from "../node-util/callbacks.ts";
import * as hints from "./hints.ts";
import * as promised from "./promise-members.ts";
import { resolverClass } from "./resolver-class.ts";
import * as resolvers from "./resolvers.ts";

export * from "./codes.ts";
export * from "./hints.ts";
export { lookup } from "./lookup.ts";
export * from "./settings.ts";

const queries = Object.fromEntries(Object.entries({ ...resolvers }).map(([name, query]) => [name, callbackify(query)]));

export const { resolve, resolve4, resolve6, resolveAny, resolveCaa, resolveCname, resolveMx, resolveNaptr } = queries;
export const { resolveNs, resolvePtr, resolveSoa, resolveSrv, resolveTxt, reverse } = queries;
export const lookupService = callbackify(promised.lookupService);
export const Resolver = resolverClass(queries);
export const promises = { ...promised, ...hints, default: { ...promised, ...hints } };

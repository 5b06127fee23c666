import { ceiling, useFetch } from "./ceiling.ts";

const module = ceiling("node:dns", useFetch);

export const { Resolver, getDefaultResultOrder, getServers, lookup, lookupService, promises, resolve, resolve4 } =
  module;
export const { resolve6, resolveAny, resolveCaa, resolveCname, resolveMx, resolveNaptr, resolveNs, resolvePtr } =
  module;
export const { resolveSoa, resolveSrv, resolveTxt, reverse, setDefaultResultOrder, setServers } = module;
export default module;

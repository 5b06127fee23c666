// The queries that give promises. A bad argument throws at once, as in workerd.
import { invalidValue } from "../node-errors/errors.ts";
import { type Options, validateString } from "../node-errors/validate.ts";
import { BADRESP, NOTFOUND } from "./codes.ts";
import { type Answer, dnsError, query } from "./query.ts";
import { readCaa, readNaptr, readTxt, withoutRoot, words } from "./records.ts";

type Resolve<Result> = (name: unknown, options?: Options) => Promise<Result>;

function resolver<Item>(
  type: string,
  read: (answer: Answer, name: string, options?: Options) => Item,
): Resolve<Item[]> {
  return (name, options) => {
    validateString(name, "name");
    const answers = query(name, type, `query${type[0]}${type.slice(1).toLowerCase()}`);
    return answers.then((found) => found.map((answer) => read(answer, name, options)));
  };
}

const readAddress = ({ data, TTL }: Answer, _name: string, options?: Options): unknown =>
  options?.ttl ? { ttl: TTL, address: data } : data;
const readName = ({ data }: Answer): string => withoutRoot(data);

export const resolve4 = resolver("A", readAddress);
export const resolve6 = resolver("AAAA", readAddress);
export const resolveCname = resolver("CNAME", readName);
export const resolveNs = resolver("NS", readName);
export const resolvePtr = resolver("PTR", readName);
/** workerd sends the address as it is, not its name under `in-addr.arpa`. */
export const reverse = resolver("PTR", readName);
export const resolveTxt = resolver("TXT", ({ data }) => readTxt(data));
export const resolveCaa = resolver("CAA", ({ data }) => readCaa(data));
export const resolveNaptr = resolver("NAPTR", ({ data }) => readNaptr(data));

export const resolveMx = resolver("MX", ({ data }, name) => {
  const [priority = "", exchange] = data.split(" ");
  if (exchange === undefined) throw dnsError(name, BADRESP, "queryMx");
  return { exchange: withoutRoot(exchange), priority: parseInt(priority, 10) };
});

export const resolveSrv = resolver("SRV", ({ data }) => words(data, ["priority", "weight", "port", "name"], ["name"]));

const SOA_NAMES = ["nsname", "hostmaster"];
const authorities = resolver("SOA", ({ data }) => data);

export const resolveSoa: Resolve<object> = (name) =>
  authorities(name).then(([data]) => {
    if (data === undefined) throw dnsError(name as string, NOTFOUND, "querySoa");
    return words(data, [...SOA_NAMES, "serial", "refresh", "retry", "expire", "minttl"], SOA_NAMES);
  });

export const resolveAny = (): Promise<never> => Promise.reject(new Error("Not implemented"));

const byType = new Map<unknown, Resolve<unknown>>(
  Object.entries({
    A: resolve4,
    AAAA: resolve6,
    ANY: resolveAny,
    CAA: resolveCaa,
    CNAME: resolveCname,
    MX: resolveMx,
    NAPTR: resolveNaptr,
    NS: resolveNs,
    PTR: resolvePtr,
    SOA: resolveSoa,
    SRV: resolveSrv,
    TXT: resolveTxt,
  }),
);

export function resolve(name: unknown, type: unknown): Promise<unknown> {
  validateString(name, "name");
  const chosen = byType.get(type);
  if (!chosen) throw invalidValue("rrtype", type);
  return chosen(name);
}

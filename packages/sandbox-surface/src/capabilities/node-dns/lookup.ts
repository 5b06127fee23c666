import { codedError, invalidType } from "../node-errors/errors.ts";
import {
  type Callback,
  type Options,
  validateBoolean,
  validateFunction,
  validateNumber,
  validateOneOf,
  validateString,
} from "../node-errors/validate.ts";
import { isIP } from "../node-net/addresses.ts";
import { NOTFOUND } from "./codes.ts";
import { dnsError, query } from "./query.ts";

export const ORDERS = ["verbatim", "ipv4first", "ipv6first"];
export const preferences = { order: "verbatim" };

const FAMILIES = [0, 4, 6];

interface Wish {
  readonly family: number;
  readonly all: boolean;
  readonly order: string;
}

interface Found {
  readonly address: string | null;
  readonly family: number;
}

function wishOf(options: unknown): Wish {
  if (typeof options === "number") validateOneOf(options, "family", FAMILIES);
  else if (options !== undefined && typeof options !== "object")
    throw invalidType("options", ["integer", "object"], options);
  const given: Options = typeof options === "number" ? { family: options } : { ...options };
  if (given.hints != null) {
    validateNumber(given.hints, "options.hints");
    throw codedError("ERR_OPTION_NOT_IMPLEMENTED", "The options.hints option is not implemented");
  }
  const family = given.family === "IPv4" ? 4 : given.family === "IPv6" ? 6 : (given.family ?? 0);
  const [all, verbatim] = [given.all ?? false, given.verbatim ?? true];
  const order = given.order ?? (given.verbatim == null ? preferences.order : "ipv4first");
  validateOneOf(family, "options.family", FAMILIES);
  validateBoolean(all, "options.all");
  validateBoolean(verbatim, "options.verbatim");
  validateOneOf(order, "options.order", ORDERS);
  return { family, all, order };
}

async function addressesOf(name: string, family: number): Promise<Found[]> {
  return (await query(name, family === 4 ? "A" : "AAAA")).map(({ data }) => ({ address: data, family }));
}

async function find(name: string, { family, all, order }: Wish): Promise<Found[]> {
  if (!name) return all ? [] : [{ address: null, family: family || 4 }];
  if (isIP(name)) return [{ address: name, family: isIP(name) }];
  if (family !== 0) return addressesOf(name, family);
  const both = await Promise.all([4, 6].map((each) => addressesOf(name, each).catch(() => [])));
  const found = (order === "ipv6first" ? both.toReversed() : both).flat();
  if (found.length === 0) throw dnsError(name, NOTFOUND, "queryA");
  return found;
}

export function lookup(hostname: unknown, options: unknown, callback?: unknown): void {
  if (typeof options === "function") return lookup(hostname, undefined, options);
  if (hostname) validateString(hostname, "hostname");
  validateFunction(arguments.length === 2 && typeof options === "string" ? options : callback, "callback");
  const [wish, answer] = [wishOf(options), callback as Callback];
  find(hostname as string, wish).then(
    (found) => (wish.all ? answer(null, found) : answer(null, found[0]?.address, found[0]?.family ?? wish.family)),
    answer,
  );
}

import { codedError, invalidType, invalidValue, outOfRange, show } from "../node-errors/errors.ts";
import { validateInt32, validateOneOf, validateString } from "../node-errors/validate.ts";
import { addressValue, type Family } from "./addresses.ts";
import { SocketAddress } from "./socket-address.ts";

interface Address {
  readonly address: string;
  readonly family: Family;
}

/** Every rule is a range of addresses. */
interface Rule {
  readonly text: string;
  readonly family: Family;
  readonly first: bigint;
  readonly last: bigint;
}

const labels = { ipv4: "IPv4", ipv6: "IPv6" };

function addressArgument(address: unknown, name: string, family: unknown): Address {
  if (address instanceof SocketAddress) return address;
  validateString(address, name);
  validateOneOf(family, "family", ["ipv4", "ipv6"]);
  return { address, family };
}

function valueOf({ address, family }: Address): bigint {
  const value = addressValue(address, family);
  if (value !== undefined) return value;
  throw codedError("ERR_INVALID_IP_ADDRESS", `Invalid IP address: Invalid ${labels[family]} address`, TypeError);
}

function parsedRules(data: unknown): unknown {
  try {
    return typeof data === "string" ? JSON.parse(data) : data;
  } catch {
    throw invalidValue("data", data, "must be valid JSON");
  }
}

export class BlockList {
  readonly #rules: Rule[] = [];

  static isBlockList(value: unknown): value is BlockList {
    return value instanceof BlockList;
  }

  get rules(): string[] {
    return this.#rules.map(({ text }) => text);
  }

  addAddress(address: unknown, family: unknown = "ipv4"): void {
    const given = addressArgument(address, "address", family);
    const value = valueOf(given);
    this.#rules.push({
      text: `Address: ${labels[given.family]} ${given.address}`,
      family: given.family,
      first: value,
      last: value,
    });
  }

  addRange(start: unknown, end: unknown, family: unknown = "ipv4"): void {
    const from = addressArgument(start, "start", family);
    const to = addressArgument(end, "end", from.family);
    if (start instanceof SocketAddress && to.family !== from.family)
      throw invalidValue("end", end, "must be same family as start");
    const [first, last] = [valueOf(from), valueOf({ address: to.address, family: from.family })];
    if (first > last) throw invalidValue("start", from.address, "must come before end");
    this.#rules.push({
      text: `Range: ${labels[from.family]} ${from.address}-${to.address}`,
      family: from.family,
      first,
      last,
    });
  }

  addSubnet(network: unknown, prefix: unknown, family: unknown = "ipv4"): void {
    const given = addressArgument(network, "network", family);
    const bits = given.family === "ipv4" ? 32 : 128;
    validateInt32(prefix, "prefix");
    if (prefix < 0 || prefix > bits) throw outOfRange("prefix", `between 0 and ${bits}`, prefix);
    const hostMask = (1n << BigInt(bits - prefix)) - 1n;
    const first = valueOf(given) & ~hostMask;
    this.#rules.push({
      text: `Subnet: ${labels[given.family]} ${given.address}/${prefix}`,
      family: given.family,
      first,
      last: first | hostMask,
    });
  }

  check(address: unknown, family: unknown = "ipv4"): boolean {
    const given = addressArgument(address, "address", family);
    const value = addressValue(given.address, given.family);
    // A mapped IPv6 address meets IPv4 rules, but not the other way round.
    const applies = ({ family: own }: Rule): boolean => own === "ipv4" || given.family === "ipv6";
    return (
      value !== undefined && this.#rules.some((rule) => applies(rule) && value >= rule.first && value <= rule.last)
    );
  }

  toJSON(): string[] {
    return this.rules;
  }

  fromJSON(data: unknown): void {
    const rules = parsedRules(data);
    if (!Array.isArray(rules)) throw invalidType("data", "Array", rules);
    // workerd checks JSON text, and then takes no rule from it.
    for (const rule of typeof data === "string" ? [] : rules) {
      const [, kind, label = "", first, second] =
        /^(\w+): (IPv[46]) ([\da-f.:]+)(?:[-/]([\da-f.:]+))?$/i.exec(rule) ?? [];
      const family = label.toLowerCase();
      if (kind === "Address") this.addAddress(first, family);
      else if (kind === "Range") this.addRange(first, second, family);
      else if (kind === "Subnet") this.addSubnet(first, Number(second), family);
    }
  }

  [Symbol.for("nodejs.util.inspect.custom")](depth: number, options: object): string {
    return depth < 0 ? "[BlockList]" : `BlockList {\n  rules: ${show(this.rules, options)}\n}`;
  }
}

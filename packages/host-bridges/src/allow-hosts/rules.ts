import ipaddr from "ipaddr.js";

/**
 * `[scheme://]host[:port]`, where the host is a name, `*.` and a name, `*`, an address, or a range of addresses such
 * as `10.0.0.0/8`. With `headers`, those are set on every request to it.
 */
export type HostEntry =
  | string
  | { readonly host: string; readonly headers?: Readonly<Record<string, string>> | undefined };

type Address = ipaddr.IPv4 | ipaddr.IPv6;

interface Rule {
  readonly scheme: "http:" | "https:" | undefined;
  readonly port: number | undefined;
  /** Lower case and in Punycode, or starting with `*`. */
  readonly name: string | undefined;
  readonly range: readonly [Address, number] | undefined;
  readonly headers: readonly (readonly [string, string])[];
}

const syntax = /^(?:(https?|wss?):\/\/)?(\[[^\]]+\]|[^/:?#@\s\\]+)(?:\/(\d{1,3}))?(?::(\d{1,5}|\*))?\/?$/i;

/** The name or address as a URL spells it, without brackets or the dot that may end a name. */
export function hostOf({ hostname }: URL): string {
  return hostname.replace(/^\[|[\].]$/g, "");
}

/** `undefined` for a name. An IPv4 address inside IPv6 is judged as the IPv4 address that it reaches. */
function addressOf(host: string): Address | undefined {
  return ipaddr.IPv6.isValid(host) || ipaddr.IPv4.isValidFourPartDecimal(host) ? ipaddr.process(host) : undefined;
}

function isPublic(address: Address): boolean {
  return address.range() === "unicast" && (address.kind() === "ipv4" || address.match(ipaddr.parseCIDR("2000::/3")));
}

function parseRule(entry: HostEntry): Rule {
  const text: unknown = typeof entry === "string" ? entry : entry?.host;
  const refuse = (why: string): never => {
    throw new TypeError(`allowHosts: ${typeof text === "string" ? JSON.stringify(text) : "an entry"} ${why}.`);
  };
  if (typeof text !== "string") return refuse("must be a string, or an object with a host");
  const [, scheme, host, bits, port] =
    syntax.exec(text.replace(/^([\da-f]*:[\da-f.]*:[\da-f:.]*)(?=\/|$)/i, "[$1]")) ?? [];
  const wildcard = host === "*" || host?.startsWith("*.") === true;
  const spelled = `http://${wildcard ? `x${host?.slice(1)}` : host}`;
  if (!host || spelled.includes("*") || !URL.canParse(spelled) || Number(port) > 65_535) {
    return refuse('is not a host such as "api.example.com", "*.example.com:8443" or "10.0.0.0/8"');
  }
  const name = hostOf(new URL(spelled));
  const address = addressOf(name);
  const width = address?.kind() === "ipv4" ? 32 : 128;
  if (bits !== undefined && (!address || Number(bits) > width)) refuse("is not a range of addresses");

  let headers: [string, string][] = [];
  try {
    if (typeof entry !== "string" && entry.headers) headers = [...new Headers(entry.headers)];
  } catch {
    // Node's own message would show the value, which is likely a credential.
    refuse("has a header with an invalid name or value");
  }
  if (typeof entry !== "string" && Object.values(entry.headers ?? {}).some((value) => typeof value !== "string")) {
    refuse("has a header whose value is not a string");
  }
  // Credentials do not travel in the clear just because a program asked for http.
  const secureOnly = headers.length > 0 && port === undefined && !address && !isLocalName(name);
  return {
    scheme: scheme ? (/^(?:https|wss)$/i.test(scheme) ? "https:" : "http:") : secureOnly ? "https:" : undefined,
    port: port === undefined || port === "*" ? undefined : Number(port),
    name: address ? undefined : wildcard ? `*${name.slice(1)}` : name,
    range: address && [address, Number(bits ?? width)],
    headers,
  };
}

const isLocalName = (name: string): boolean => name === "localhost" || name.endsWith(".localhost");

const inRange = (address: Address, { range }: Rule): boolean =>
  range !== undefined && address.kind() === range[0].kind() && address.match(range[0], range[1]);

function coversHost(rule: Rule, host: string): boolean {
  if (rule.name === "*") return true;
  const address = addressOf(host);
  if (address) return inRange(address, rule);
  return rule.name?.startsWith("*") ? host.endsWith(rule.name.slice(1)) : host === rule.name;
}

export const portOf = ({ port, protocol }: { port: string; protocol: string }): number =>
  Number(port) || (protocol === "https:" ? 443 : 80);

/** What a list of hosts allows. */
export class HostRules {
  readonly #rules: readonly Rule[];

  constructor(entries: readonly HostEntry[]) {
    if (!Array.isArray(entries)) throw new TypeError("allowHosts: the hosts must be a list.");
    this.#rules = entries.map(parseRule);
  }

  /** The headers to set on a request to `url`, later entries winning; `undefined` when it is not allowed. */
  headersFor(url: URL): (readonly [string, string])[] | undefined {
    if (url.protocol !== "http:" && url.protocol !== "https:") return undefined;
    const matching = this.#onPort(portOf(url)).filter(
      (rule) => (rule.scheme ?? url.protocol) === url.protocol && coversHost(rule, hostOf(url)),
    );
    return matching.length > 0 ? matching.flatMap(({ headers }) => headers) : undefined;
  }

  /** Whether `host` may be reached at this address. A special one must itself be listed. */
  mayDial(host: string, text: string, port: number): boolean {
    const address = addressOf(text);
    if (!address) return false;
    if (isPublic(address)) return true;
    const namesLoopback = (rule: Rule): boolean => isLocalName(rule.name ?? "") && coversHost(rule, host);
    return this.#onPort(port).some(
      (rule) => inRange(address, rule) || (address.range() === "loopback" && namesLoopback(rule)),
    );
  }

  #onPort(port: number): Rule[] {
    return this.#rules.filter((rule) => (rule.port ?? port) === port);
  }
}

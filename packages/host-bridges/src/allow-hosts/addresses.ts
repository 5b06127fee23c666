import ipaddr from "ipaddr.js";

export type Address = ipaddr.IPv4 | ipaddr.IPv6;
export type Range = readonly [Address, number];

/** The name or address as a URL spells it, without brackets or the dot that may end a name. */
export function hostOf({ hostname }: URL): string {
  return hostname.replace(/^\[|[\].]$/g, "");
}

export const portOf = ({ port, protocol }: URL): number => Number(port || (protocol === "https:" ? 443 : 80));

/** `undefined` for a name. An IPv4 address inside IPv6 is judged as the IPv4 address that it reaches. */
export function addressOf(host: string): Address | undefined {
  return ipaddr.IPv6.isValid(host) || ipaddr.IPv4.isValidFourPartDecimal(host) ? ipaddr.process(host) : undefined;
}

export const widthOf = (address: Address): number => (address.kind() === "ipv4" ? 32 : 128);

export function isPublic(address: Address): boolean {
  return address.range() === "unicast" && (address.kind() === "ipv4" || address.match(ipaddr.parseCIDR("2000::/3")));
}

export const isLocalName = (name: string): boolean => name === "localhost" || name.endsWith(".localhost");

export const inRange = (address: Address, range: Range | undefined): boolean =>
  range !== undefined && address.kind() === range[0].kind() && address.match(range[0], range[1]);

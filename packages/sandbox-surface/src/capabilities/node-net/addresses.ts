export type Family = "ipv4" | "ipv6";

const MAPPED_PREFIX = 0xffffn << 32n;

function parseV4(text: string): bigint | undefined {
  const parts = text.split(".", 5);
  if (parts.length !== 4 || !parts.every((part) => /^(0|[1-9]\d{0,2})$/.test(part) && Number(part) < 256))
    return undefined;
  return parts.reduce((value, part) => (value << 8n) | BigInt(part), 0n);
}

function parseV6(text: string): bigint | undefined {
  const [, head, last = ""] = /^([\da-f:]{1,39}:)([\da-f.]{0,15})(?:%[\da-z.:-]+)?$/i.exec(text) ?? [];
  if (head === undefined) return undefined;
  const embedded = parseV4(last);
  const tail = embedded === undefined ? last : `${(embedded >> 16n).toString(16)}:${(embedded & 0xffffn).toString(16)}`;
  const [before = [], after, surplus] = (head + tail).split("::").map((half) => (half ? half.split(":") : []));
  const omitted = 8 - before.length - (after?.length ?? 0);
  if (surplus || (after ? omitted < 1 : omitted !== 0)) return undefined;
  const groups = [...before, ...Array<string>(omitted).fill("0"), ...(after ?? [])];
  if (!groups.every((group) => /^[\da-f]{1,4}$/i.test(group))) return undefined;
  return groups.reduce((value, group) => (value << 16n) | BigInt(`0x${group}`), 0n);
}

/** An address as a number. An IPv4 address is the IPv6 one that it maps to, so that the two compare. */
export function addressValue(text: string, family: Family): bigint | undefined {
  if (family === "ipv6") return parseV6(text);
  const value = parseV4(text);
  return value === undefined ? undefined : MAPPED_PREFIX | value;
}

export const isIPv4 = (input: unknown): boolean => parseV4(`${input as string}`) !== undefined;
export const isIPv6 = (input: unknown): boolean => parseV6(`${input as string}`) !== undefined;
export const isIP = (input: unknown): number => (isIPv4(input) ? 4 : isIPv6(input) ? 6 : 0);

import { invalidType } from "../node-errors/errors.ts";
import { validateObject } from "../node-errors/validate.ts";

export interface CipherInfo {
  readonly name: string;
  readonly nid: number;
  readonly blockSize: number;
  readonly ivLength: number;
  readonly keyLength: number;
  readonly mode: string;
}

type Row = readonly [name: string, nid: number, blockSize: number, ivLength: number, keyLength: number, mode: string];

const aes = (mode: string, nids: number[], blockSize: number, ivLength: number): Row[] =>
  nids.map((nid, index) => [`aes-${128 + 64 * index}-${mode}`, nid, blockSize, ivLength, 16 + 8 * index, mode]);

/** BoringSSL's ciphers. */
const incremental: readonly Row[] = [
  ...aes("cbc", [419, 423, 427], 16, 16),
  ...aes("ctr", [904, 905, 906], 1, 16),
  ...aes("ecb", [418, 422, 426], 16, 0),
  ...aes("ofb", [420, 424, 428], 1, 16),
  ...aes("gcm", [895, 898, 901], 1, 12),
  ["des-cbc", 31, 8, 8, 8, "cbc"],
  ["des-ecb", 29, 8, 0, 8, "ecb"],
  ["des-ede", 32, 8, 0, 16, "ecb"],
  ["des-ede-cbc", 43, 8, 8, 16, "cbc"],
  ["des-ede3-cbc", 44, 8, 8, 24, "cbc"],
  ["rc2-cbc", 37, 8, 8, 16, "cbc"],
  ["rc4", 5, 1, 0, 16, "stream"],
];

/** Its AEADs, which take a whole message in one `update`. */
const singleShot: readonly Row[] = [
  ["chacha20-poly1305", 950, 1, 12, 32, "stream"],
  ["xchacha20-poly1305", 0, 1, 24, 32, "stream"],
  ["aes-128-gcm-siv", 0, 1, 12, 16, "gcm"],
  ["aes-256-gcm-siv", 0, 1, 12, 32, "gcm"],
  ["aes-128-gcm-randnonce", 0, 1, 0, 16, "gcm"],
  ["aes-256-gcm-randnonce", 0, 1, 0, 32, "gcm"],
  ["aes-128-eax", 0, 1, 16, 16, "stream"],
  ["aes-256-eax", 0, 1, 16, 32, "stream"],
  ["aes-128-ccm-bluetooth", 0, 1, 13, 16, "ccm"],
  ["aes-128-ccm-bluetooth-8", 0, 1, 13, 16, "ccm"],
  ["aes-128-ccm-matter", 0, 1, 13, 16, "ccm"],
  ["aes-128-ctr-hmac-sha256", 0, 1, 12, 48, "ctr"],
  ["aes-256-ctr-hmac-sha256", 0, 1, 12, 64, "ctr"],
];

export const isSingleShot = (name: string): boolean => singleShot.some((row) => row[0] === name);

export function getCipherInfo(nameOrId: unknown, options: unknown = {}): CipherInfo | undefined {
  if (typeof nameOrId !== "string" && typeof nameOrId !== "number")
    throw invalidType("nameOrId", ["string", "number"], nameOrId);
  validateObject(options, "options");
  const wanted = typeof nameOrId === "string" ? nameOrId.toLowerCase() : nameOrId || undefined;
  const row = [...incremental, ...singleShot].find(([name, nid]) => name === wanted || nid === wanted);
  if (!row) return undefined;
  const [name, nid, blockSize, ivLength, keyLength, mode] = row;
  if ((options.keyLength ?? keyLength) !== keyLength) return undefined;
  if (mode !== "gcm" && (options.ivLength ?? ivLength) !== ivLength) return undefined;
  const official = isSingleShot(name) ? name : mode === "gcm" ? `id-aes${8 * keyLength}-GCM` : name.toUpperCase();
  return { name: official, nid, blockSize, ivLength, keyLength, mode };
}

export function getCiphers(): string[] {
  const names = incremental.map(([name]) => name);
  const aeads = [...singleShot.map(([name]) => name), ...names.filter((name) => name.endsWith("gcm"))];
  return [...names.map((name) => name.toUpperCase()), ...names, ...aeads];
}

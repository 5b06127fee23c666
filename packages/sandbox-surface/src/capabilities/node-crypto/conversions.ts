import { viewBytes } from "../../idl/bytes.ts";
import { bytesForHost, bytesFromHost } from "../../idl/port-bytes.ts";
import { asBuffer, type Buffer } from "../node-buffer/buffer.ts";
import { encodingNamed } from "../node-buffer/encodings.ts";
import { invalidType } from "../node-errors/errors.ts";
import type { Callback } from "../node-errors/validate.ts";

export const views = ["Buffer", "TypedArray", "DataView"];
export const textOrViews = ["string", ...views];

/** Text in an encoding, or bytes. What is accepted is what `kinds` lists, which also words the error. */
export function toBytes(
  value: unknown,
  name: string,
  encoding?: unknown,
  kinds = ["string", "ArrayBuffer", ...views],
): Uint8Array {
  if (typeof value === "string" && kinds.includes("string")) {
    return encodingNamed(typeof encoding === "string" && encoding !== "buffer" ? encoding : undefined).toBytes(value);
  }
  const bytes = ArrayBuffer.isView(value) || kinds.includes("ArrayBuffer") ? viewBytes(value) : undefined;
  if (!bytes) throw invalidType(name, kinds, value);
  return bytesForHost(bytes);
}

export const toBuffer = (bytes: Uint8Array): Buffer => asBuffer(bytesFromHost(bytes));

export function toOutput(bytes: Uint8Array, encoding: unknown): Buffer | string {
  return !encoding || encoding === "buffer" ? toBuffer(bytes) : encodingNamed(encoding).toText(bytes);
}

export function bigIntOf(bytes: Uint8Array): bigint {
  return BigInt(`0x0${encodingNamed("hex").toText(bytes)}`);
}

export function bytesOf(value: bigint, length = 0): Uint8Array {
  const digits = value.toString(16);
  return encodingNamed("hex").toBytes(digits.padStart(Math.max(2 * length, digits.length + (digits.length % 2)), "0"));
}

/** Hands the outcome of `work`, a throw included, to a Node callback, and never before this call returns. */
export function callBack(callback: Callback, work: () => unknown): undefined {
  void new Promise((resolve) => resolve(work())).then((result) => callback(null, result), callback);
}

const digests = new Map<string, string>([
  ...["md4", "md5", "md5-sha1", "sha1", "sha224", "sha256", "sha384", "sha512", "sha512-256"].flatMap((name) =>
    [name, name.toUpperCase()].map((spelling) => [spelling, name] as const),
  ),
  ...["md5", "sha1", "sha224", "sha256", "sha384", "sha512"].flatMap((name) =>
    [`RSA-${name.toUpperCase()}`, `${name}WithRSAEncryption`].map((spelling) => [spelling, name] as const),
  ),
  ...["DSA-SHA", "DSA-SHA1", "dsaWithSHA", "dsaWithSHA1", "ecdsa-with-SHA1"].map((name) => [name, "sha1"] as const),
]);

/** The port's name for a digest. BoringSSL knows fewer digests than OpenSSL, and only these spellings. */
export function digestNamed(name: string, refusal: () => Error): string {
  const digest = digests.get(name);
  if (digest === undefined) throw refusal();
  return digest;
}

import { bytesFromHost } from "../../idl/port-bytes.ts";
import type { Derivation, PrimeRequest } from "../../port/crypto.ts";
import { host, perform } from "../crypto/host.ts";
import { MAX_LENGTH } from "../node-buffer/bounds.ts";
import type { Buffer } from "../node-buffer/buffer.ts";
import { invalidValue, outOfRange } from "../node-errors/errors.ts";
import {
  type Options,
  validateBoolean,
  validateFunction,
  validateInt32,
  validateInteger,
  validateObject,
  validateString,
  validateUint32,
} from "../node-errors/validate.ts";
import { bigIntOf, bytesOf, callBack, digestNamed, toBuffer, toBytes } from "./conversions.ts";
import { KeyObject } from "./key-object.ts";

/** Arguments are checked at once. The digest's name is not until the work starts, so its error reaches a callback. */
type Plan = () => Derivation;

const memoryOf = (bytes: Uint8Array): ArrayBuffer => bytesFromHost(bytes).buffer;

function deriveLater(plan: Plan, callback: unknown, present: (bytes: Uint8Array) => unknown): void {
  validateFunction(callback, "callback");
  callBack(callback, () => perform("derive", plan()).then(present));
}

function planPbkdf2(password: unknown, salt: unknown, iterations: unknown, length: unknown, digest: unknown): Plan {
  validateString(digest, "digest");
  const inputs = { secret: toBytes(password, "password"), salt: toBytes(salt, "salt") };
  validateInt32(iterations, "iterations", 1);
  validateInt32(length, "keylen", 0);
  const unknown = (): Error => new TypeError(`Invalid Pbkdf2 digest: ${digest}.`);
  return () => ({ kind: "pbkdf2", ...inputs, iterations, length, hash: digestNamed(digest, unknown) });
}

export function pbkdf2Sync(
  password: unknown,
  salt: unknown,
  iterations: unknown,
  length: unknown,
  digest: unknown,
): Buffer {
  return toBuffer(host.call("deriveSync", planPbkdf2(password, salt, iterations, length, digest)()));
}

export function pbkdf2(
  password: unknown,
  salt: unknown,
  iterations: unknown,
  length: unknown,
  digest: unknown,
  callback: unknown,
): void {
  const plan = planPbkdf2(password, salt, iterations, length, typeof digest === "function" ? undefined : digest);
  deriveLater(plan, callback, toBuffer);
}

function planHkdf(digest: unknown, key: unknown, saltSource: unknown, infoSource: unknown, length: unknown): Plan {
  validateString(digest, "digest");
  const kinds = ["ArrayBuffer", "TypedArray", "DataView", "Buffer"];
  const secret = toBytes(key instanceof KeyObject ? key.export() : key, "ikm", "utf8", [
    "string",
    "SecretKeyObject",
    ...kinds,
  ]);
  const salt = toBytes(saltSource, "salt", "utf8", ["string", ...kinds]);
  const info = toBytes(infoSource, "info", "utf8", ["string", ...kinds]);
  validateInteger(length, "length", 0, MAX_LENGTH);
  if (info.length > 1024) throw outOfRange("info", "must not contain more than 1024 bytes", info.length);
  const unknown = (): Error => new TypeError(`Invalid Hkdf digest: ${digest}`);
  return () => ({ kind: "hkdf", secret, salt, info, length, hash: digestNamed(digest, unknown) });
}

export function hkdfSync(digest: unknown, key: unknown, salt: unknown, info: unknown, length: unknown): ArrayBuffer {
  return memoryOf(host.call("deriveSync", planHkdf(digest, key, salt, info, length)()));
}

export function hkdf(
  digest: unknown,
  key: unknown,
  salt: unknown,
  info: unknown,
  length: unknown,
  callback: unknown,
): void {
  deriveLater(planHkdf(digest, key, salt, info, length), callback, memoryOf);
}

function planScrypt(password: unknown, salt: unknown, length: unknown, given: unknown): Derivation {
  const inputs = { secret: toBytes(password, "password"), salt: toBytes(salt, "salt") };
  validateInteger(length, "keylen", 0, MAX_LENGTH);
  const options: Options = Object(given);
  const parameter = (short: string, long: string, fallback: number): number => {
    if (options[short] !== undefined && options[long] !== undefined) throw invalidValue(long, options[long]);
    const name = options[long] === undefined ? short : long;
    const { [name]: value = 0 } = options;
    validateUint32(value, name);
    return value || fallback;
  };
  const { maxmem = 0 } = options;
  validateInteger(maxmem, "maxmem", 0);
  const cost = {
    N: parameter("N", "cost", 16_384),
    r: parameter("r", "blockSize", 8),
    p: parameter("p", "parallelization", 1),
  };
  return { kind: "scrypt", ...inputs, length, ...cost, maxmem: maxmem || 2 ** 25 };
}

export function scryptSync(password: unknown, salt: unknown, length: unknown, options: unknown): Buffer {
  return toBuffer(host.call("deriveSync", planScrypt(password, salt, length, options)));
}

export function scrypt(password: unknown, salt: unknown, length: unknown, options: unknown, callback = options): void {
  const derivation = planScrypt(password, salt, length, options);
  deriveLater(() => derivation, callback, toBuffer);
}

function unsigned(value: unknown, name: string): bigint {
  if (typeof value !== "bigint") {
    return bigIntOf(toBytes(value, name, undefined, ["ArrayBuffer", "TypedArray", "Buffer", "DataView", "bigint"]));
  }
  if (value < 0n) throw outOfRange(name, ">= 0", value);
  return value;
}

function planPrime(bits: unknown, options: unknown): [PrimeRequest, (prime: bigint) => bigint | ArrayBufferLike] {
  validateInt32(bits, "size", 1);
  validateObject(options, "options");
  const { safe = false, bigint = false } = options;
  validateBoolean(safe, "options.safe");
  validateBoolean(bigint, "options.bigint");
  const [add, rem] = ["add", "rem"].map((name) =>
    options[name] === undefined ? undefined : unsigned(options[name], `options.${name}`),
  );
  return [{ bits, safe, add, rem }, (prime) => (bigint ? prime : bytesOf(prime).buffer)];
}

/** workerd offers only the three pairs that Diffie-Hellman uses, and checks them when the work starts. */
function offered(request: PrimeRequest): PrimeRequest {
  const { bits, add, rem } = request;
  if (add === undefined) return request;
  if (![12n, 24n, 60n].includes(add) || rem !== add - 1n) throw new RangeError("Invalid values for add and rem");
  if (add.toString(2).length <= bits) return request;
  throw new RangeError("options.add must not be bigger than size of the requested prime");
}

export function generatePrimeSync(bits: unknown, options: unknown = {}): bigint | ArrayBufferLike {
  const [request, present] = planPrime(bits, options);
  return present(host.call("generatePrimeSync", offered(request)));
}

export function generatePrime(bits: unknown, options: unknown, callback: unknown): void {
  if (typeof options === "function") [options, callback] = [{}, options];
  const [request, present] = planPrime(bits, options);
  validateFunction(callback, "callback");
  callBack(callback, () => perform("generatePrime", offered(request)).then(present));
}

function primeQuestion(candidate: unknown, options: unknown): [candidate: bigint, checks: number] {
  const number = unsigned(candidate, "candidate");
  validateObject(options, "options");
  const { checks = 0 } = options;
  validateInt32(checks, "options.checks", 0);
  return [number, checks];
}

export function checkPrimeSync(candidate: unknown, options: unknown = {}): boolean {
  return host.call("checkPrimeSync", ...primeQuestion(candidate, options));
}

export function checkPrime(candidate: unknown, options: unknown, callback: unknown): void {
  if (typeof options === "function") [options, callback] = [{}, options];
  const question = primeQuestion(candidate, options);
  validateFunction(callback, "callback");
  callBack(callback, () => perform("checkPrime", ...question));
}

import * as crypto from "node:crypto";
import { promisify } from "node:util";
import type { Derivation, DerivationOperations, PrimeRequest } from "@isomode/sandbox-surface";
import { guestBytes, isolatedBytes } from "../bytes.ts";
import type { JobQueue } from "./job-queue.ts";
import { md4Hmac } from "./md4.ts";
import { orFail } from "./refusal.ts";

const maxScryptCost = 2 ** 20;
const maxScryptMemory = 2 ** 28;
const maxScryptLength = 2 ** 25;
export const maxPrimeBits = 8192;
const maxPrimeChecks = 64;

function hmacOf(hash: string, key: Buffer, parts: readonly Uint8Array[]): Buffer {
  const mac = hash === "md4" ? md4Hmac(key) : crypto.createHmac(hash, key);
  for (const part of parts) mac.update(part);
  return mac.digest();
}

/** RFC 5869. Node's own refuses more than 1,024 bytes of `info`, which Web Crypto allows. */
function hkdf(hash: string, secret: Buffer, salt: Buffer, info: Buffer, length: number): Buffer {
  const key = hmacOf(hash, salt, [secret]);
  const blocks: Buffer[] = [];
  while (blocks.length * key.length < length) {
    blocks.push(hmacOf(hash, key, [...blocks.slice(-1), info, Uint8Array.of(blocks.length + 1)]));
  }
  return Buffer.concat(blocks, length);
}

function checkCost(derivation: Derivation): void {
  if (derivation.kind === "scrypt") {
    if (derivation.N * derivation.r * derivation.p > maxScryptCost) {
      throw new RangeError(`Scrypt failed: cost exceeds maximum (${maxScryptCost}).`);
    }
    if (derivation.length <= maxScryptLength) return;
    throw new RangeError(`Scrypt failed: key length exceeds maximum (${maxScryptLength}).`);
  }
  if (derivation.length <= 255 * hmacOf(derivation.hash, Buffer.alloc(0), []).length) return;
  throw new RangeError(
    derivation.kind === "hkdf"
      ? "Invalid Hkdf key length"
      : "Pbkdf2 failed: derived key length exceeds maximum for this hash",
  );
}

/** Node's functions in one of their two forms. */
interface Primitives<Result> {
  pbkdf2(secret: Buffer, salt: Buffer, iterations: number, length: number, hash: string): Result;
  scrypt(secret: Buffer, salt: Buffer, length: number, options: crypto.ScryptOptions): Result;
}

function deriveWith<Result>(primitives: Primitives<Result>, derivation: Derivation): Result | Buffer {
  checkCost(derivation);
  const [secret, salt, length] = [guestBytes(derivation.secret), guestBytes(derivation.salt), derivation.length];
  if (length === 0) return Buffer.alloc(0);
  if (derivation.kind === "hkdf") return hkdf(derivation.hash, secret, salt, guestBytes(derivation.info), length);
  if (derivation.kind === "pbkdf2" && derivation.hash === "md4")
    throw new Error("PBKDF2 with MD4 is not available in this sandbox.");
  if (derivation.kind === "pbkdf2")
    return primitives.pbkdf2(secret, salt, derivation.iterations, length, derivation.hash);
  const { N, r, p, maxmem } = derivation;
  const options = { N, r, p, maxmem: Math.min(maxmem, maxScryptMemory) };
  return orFail("Scrypt failed", () => primitives.scrypt(secret, salt, length, options));
}

const blocking: Primitives<Buffer> = { pbkdf2: crypto.pbkdf2Sync, scrypt: crypto.scryptSync };
const pooled: Primitives<Promise<Buffer>> = {
  pbkdf2: promisify(crypto.pbkdf2),
  scrypt: (...args) =>
    promisify<Buffer, Buffer, number, crypto.ScryptOptions, Buffer>(crypto.scrypt)(...args).catch(() => {
      throw new Error("Scrypt failed");
    }),
};

export async function derive(derivation: Derivation): Promise<Uint8Array> {
  return isolatedBytes(await deriveWith(pooled, derivation));
}

export const deriveSync = (derivation: Derivation): Uint8Array => isolatedBytes(deriveWith(blocking, derivation));

const primeFailure = "Error while generating prime";

function primeOptions({ bits, safe, add, rem }: PrimeRequest): crypto.GeneratePrimeOptionsBigInt {
  if (bits > maxPrimeBits) throw new RangeError(`generatePrime size exceeds maximum (${maxPrimeBits} bits)`);
  return { safe, add, rem, bigint: true };
}

function testOptions(candidate: bigint, checks: number): crypto.CheckPrimeOptions {
  if (checks > maxPrimeChecks) throw new RangeError("Invalid number of checks");
  if (candidate >> BigInt(maxPrimeBits)) throw new RangeError("checkPrime candidate exceeds maximum size");
  return { checks };
}

export function derivationOperations(jobs: JobQueue): DerivationOperations {
  return {
    deriveSync,
    derive: (derivation) => jobs.run(() => derive(derivation)),
    generatePrimeSync(request) {
      const options = primeOptions(request);
      return orFail(primeFailure, () => crypto.generatePrimeSync(request.bits, options));
    },
    generatePrime: (request) =>
      jobs.run(
        () =>
          new Promise<bigint>((resolve, reject) =>
            crypto.generatePrime(request.bits, primeOptions(request), (error, prime) =>
              error ? reject(new Error(primeFailure)) : resolve(prime),
            ),
          ),
      ),
    checkPrimeSync: (candidate, checks) => crypto.checkPrimeSync(candidate, testOptions(candidate, checks)),
    checkPrime: (candidate, checks) =>
      jobs.run(() =>
        promisify<bigint, crypto.CheckPrimeOptions, boolean>(crypto.checkPrime)(
          candidate,
          testOptions(candidate, checks),
        ),
      ),
  };
}

import { Hasher } from "../crypto/hasher.ts";
import type { Buffer } from "../node-buffer/buffer.ts";
import { codedError } from "../node-errors/errors.ts";
import { callable } from "../node-errors/legacy-class.ts";
import { type Options, validateString, validateUint32 } from "../node-errors/validate.ts";
import { LazyTransform } from "../node-stream/lazy-base.ts";
import { digestNamed, textOrViews, toBuffer, toBytes, toOutput } from "./conversions.ts";
import { secretKeyInput } from "./key-input.ts";

const supported = (name: string): string => digestNamed(name, () => new Error("Digest method not supported"));

/** Each object's hasher, until its digest has been taken. */
const hashers = new WeakMap<object, Hasher>();
/** A stream's digest can still be taken once after the stream has ended. */
const streamed = new WeakMap<object, Uint8Array>();

function hasherOf(digest: object): Hasher {
  const hasher = hashers.get(digest);
  if (hasher) return hasher;
  throw codedError("ERR_CRYPTO_HASH_FINALIZED", "Digest already called");
}

function finish(digest: object): Uint8Array {
  const result = streamed.get(digest) ?? hasherOf(digest).finish();
  hashers.delete(digest);
  streamed.delete(digest);
  return result;
}

class Digest extends LazyTransform {
  update(data: unknown, encoding?: unknown): this {
    hasherOf(this).update(toBytes(data, "data", encoding, textOrViews));
    return this;
  }

  override _transform(chunk: unknown, encoding: string, done: () => void): void {
    this.update(chunk, encoding);
    done();
  }

  override _flush(done: () => void): void {
    const result = finish(this);
    streamed.set(this, result);
    this.push(toBuffer(result.slice()));
    done();
  }
}

export const Hash = callable(
  class Hash extends Digest {
    constructor(algorithm: unknown, options?: Options) {
      super(options);
      const length = options?.outputLength;
      if (length !== undefined) validateUint32(length, "options.outputLength");
      if (!(algorithm instanceof Hasher)) validateString(algorithm, "algorithm");
      const hasher = algorithm instanceof Hasher ? algorithm.copy() : new Hasher(supported(algorithm));
      // No digest here has a variable length.
      if (length !== undefined && length !== hasher.copy().finish().length) throw new Error("invalid digest size");
      hashers.set(this, hasher);
    }

    copy(options?: Options): Hash {
      return new Hash(hasherOf(this), options);
    }

    digest(encoding?: unknown): Buffer | string {
      return toOutput(finish(this), encoding);
    }
  },
);

const keyKinds = ["ArrayBuffer", "Buffer", "ArrayBufferView", "string", "KeyObject", "CryptoKey"];

export const Hmac = callable(
  class Hmac extends Digest {
    constructor(algorithm: unknown, key: unknown, options?: Options) {
      super(options);
      validateString(algorithm, "hmac");
      const secret = secretKeyInput(key, keyKinds, options?.encoding);
      hashers.set(this, new Hasher(supported(algorithm), secret));
    }

    /** A second digest is empty, where a hash's is an error. */
    digest(encoding?: unknown): Buffer | string {
      return toOutput(hashers.has(this) || streamed.has(this) ? finish(this) : new Uint8Array(0), encoding);
    }
  },
);

export const createHash = (algorithm: unknown, options?: Options): InstanceType<typeof Hash> =>
  new Hash(algorithm, options);
export const createHmac = (algorithm: unknown, key: unknown, options?: Options): InstanceType<typeof Hmac> =>
  new Hmac(algorithm, key, options);

export function hash(algorithm: unknown, data: unknown, encoding: unknown = "hex"): Buffer | string {
  validateString(algorithm, "algorithm");
  validateString(encoding, "outputEncoding");
  return new Hash(algorithm).update(data).digest(encoding);
}

export function getHashes(): string[] {
  const plain = ["md5", "sha1", "sha224", "sha256", "sha384", "sha512"];
  const signed = plain.map((name) => `RSA-${name.toUpperCase()}`);
  return ["md4", ...plain, "md5-sha1", ...signed, "DSA-SHA", "DSA-SHA1", "ecdsa-with-SHA1"];
}

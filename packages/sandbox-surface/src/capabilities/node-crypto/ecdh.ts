import type { KeyId, PointFormat } from "../../port/crypto.ts";
import { host } from "../crypto/host.ts";
import { keyObjects } from "../crypto/registry.ts";
import type { Buffer } from "../node-buffer/buffer.ts";
import { invalidType, invalidValue } from "../node-errors/errors.ts";
import { callable } from "../node-errors/legacy-class.ts";
import { type Options, validateObject, validateOneOf, validateString } from "../node-errors/validate.ts";
import { textOrViews, toBuffer, toBytes, toOutput } from "./conversions.ts";

function pointFormat(format: unknown = "uncompressed"): PointFormat {
  validateOneOf(format, "format", ["compressed", "uncompressed", "hybrid"]);
  return format;
}

export const ECDH = callable(
  class ECDH {
    readonly #curve: string;
    #privateKey: Uint8Array | undefined;

    static convertKey(
      key: unknown,
      curve: unknown,
      inputEncoding?: unknown,
      outputEncoding?: unknown,
      format?: unknown,
    ): Buffer | string {
      const point = toBytes(key, "key", inputEncoding, textOrViews);
      validateString(curve, "curve");
      return toOutput(host.call("convertPoint", curve, point, pointFormat(format)), outputEncoding);
    }

    constructor(curve: unknown) {
      validateString(curve, "curveName");
      // Making a key is how the host is asked whether it has the curve.
      if (!getCurves().includes(curve)) host.call("curvePrivateKey", curve);
      this.#curve = curve;
    }

    computeSecret(peer: unknown, inputEncoding?: unknown, outputEncoding?: unknown): Buffer | string {
      const point = toBytes(peer, "otherPublicKey", inputEncoding, textOrViews);
      return toOutput(host.call("curveSecret", this.#curve, this.#key("Invalid keypair"), point), outputEncoding);
    }

    generateKeys(encoding?: unknown, format?: unknown): Buffer | string {
      this.#privateKey = host.call("curvePrivateKey", this.#curve);
      return this.getPublicKey(encoding, format);
    }

    getPrivateKey(encoding?: unknown): Buffer | string {
      return toOutput(this.#key("Failed to get ECDH private key").slice(), encoding);
    }

    getPublicKey(encoding?: unknown, format?: unknown): Buffer | string {
      const key = this.#key("Failed to get ECDH public key");
      return toOutput(host.call("curvePublicKey", this.#curve, key, pointFormat(format)), encoding);
    }

    setPrivateKey(key: unknown, encoding?: unknown): void {
      const bytes = new Uint8Array(toBytes(key, "key", encoding, textOrViews));
      // This fails for a key that is not on the curve.
      host.call("curvePublicKey", this.#curve, bytes, "compressed");
      this.#privateKey = bytes;
    }

    #key(complaint: string): Uint8Array {
      if (this.#privateKey) return this.#privateKey;
      throw new Error(complaint);
    }
  },
);

export const createECDH = (curve: unknown): object => new ECDH(curve);
export const getCurves = (): string[] => ["secp224r1", "prime256v1", "secp384r1", "secp521r1"];

function party(options: Options, role: "public" | "private"): KeyId {
  const given = options[`${role}Key`];
  const key = keyObjects.get(given as object);
  if (key?.type === role) return key.id;
  throw invalidType(`options.${role}Key`, key ? `${role} key` : "KeyObject", given);
}

export function diffieHellman(options: unknown): Buffer {
  validateObject(options, "options");
  const [publicKey, privateKey] = [party(options, "public"), party(options, "private")];
  const [theirs, ours] = [publicKey, privateKey].map((id) => host.call("keyDetails", id).asymmetricKeyType);
  if (theirs !== ours) {
    throw invalidValue("options.publicKey.asymmetricKeyType", theirs, "must equal privateKey.asymmetricKeyType");
  }
  return toBuffer(host.call("agree", privateKey, publicKey));
}

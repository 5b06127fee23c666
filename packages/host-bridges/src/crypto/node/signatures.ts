import * as crypto from "node:crypto";
import type { RsaOperation, SignatureOperations, SignatureOptions } from "@isomode/sandbox-surface";
import { guestBytes, isolatedBytes } from "../../bytes.ts";
import { type Contexts, contextsOfKind } from "../contexts.ts";
import type { KeyStore } from "../key-store.ts";
import { orFail } from "../refusal.ts";

const { RSA_NO_PADDING, RSA_PKCS1_PADDING } = crypto.constants;

const withOptions = (key: crypto.KeyObject, options: SignatureOptions): crypto.SignKeyObjectInput => ({
  key,
  padding: options.padding,
  saltLength: options.saltLength,
  dsaEncoding: options.dsaEncoding,
});

/** Ed25519 takes no hash, and every other key needs one. */
function checkHash(hash: string | undefined, key: crypto.KeyObject, activity: string): void {
  if ((hash === undefined) === (key.asymmetricKeyType === "ed25519")) return;
  throw new Error(`Failed to initialize ${activity} context`);
}

/** OpenSSL answers bad PKCS #1 padding with made-up plaintext, where workerd fails. */
function decryptPkcs1(key: crypto.KeyObject, data: Buffer): Buffer {
  const block = crypto.privateDecrypt({ key, padding: RSA_NO_PADDING }, data);
  const separator = block.indexOf(0, 2);
  if (block[0] !== 0 || block[1] !== 2 || separator < 10) throw new Error("Bad padding");
  return block.subarray(separator + 1);
}

const rsaOperations = new Map<RsaOperation, (key: crypto.RsaPrivateKey, data: Buffer) => Buffer>([
  ["publicEncrypt", crypto.publicEncrypt],
  ["publicDecrypt", crypto.publicDecrypt],
  ["privateEncrypt", crypto.privateEncrypt],
  ["privateDecrypt", crypto.privateDecrypt],
]);

export function signatureOperations(keys: KeyStore, contexts: Contexts): SignatureOperations {
  const signers = contextsOfKind<crypto.Sign | crypto.Verify>(contexts, "signature");
  return {
    openSignature: (hash, purpose) =>
      signers.add(purpose === "make" ? crypto.createSign(hash) : crypto.createVerify(hash)),
    updateSignature: (context, data) => void signers.get(context).update(guestBytes(data)),
    makeSignature(hash, data, input, options) {
      const key = keys.asymmetric("private", input);
      if (typeof data === "number") {
        const signer = signers.take(data) as crypto.Sign;
        return isolatedBytes(orFail("Failed to set signature digest", () => signer.sign(withOptions(key, options))));
      }
      checkHash(hash, key, "signing");
      const sign = (): Buffer => crypto.sign(hash, guestBytes(data), withOptions(key, options));
      return isolatedBytes(orFail("Failed to generate signature", sign));
    },
    checkSignature(hash, data, input, options, signature) {
      const key = keys.asymmetric("public", input);
      const verifier = typeof data === "number" ? (signers.take(data) as crypto.Verify) : undefined;
      checkHash(hash, key, "verification");
      return orFail("Failed to finalize signature verification", () =>
        verifier
          ? verifier.verify(withOptions(key, options), guestBytes(signature))
          : crypto.verify(hash, guestBytes(data), withOptions(key, options), guestBytes(signature)),
      );
    },
    applyRsa(operation, input, data, { padding, oaepHash, oaepLabel }) {
      const apply = rsaOperations.get(operation);
      if (!apply) throw new TypeError("The bridge has no such RSA operation.");
      const key = keys.asymmetric(operation.startsWith("public") ? "public" : "private", input);
      if (key.asymmetricKeyType !== "rsa") throw new Error("publicEncrypt() currently only supports RSA keys");
      const oaep = padding === crypto.constants.RSA_PKCS1_OAEP_PADDING ? { oaepHash, oaepLabel } : {};
      const output = orFail("Failed to cipher/decipher", () =>
        operation === "privateDecrypt" && padding === RSA_PKCS1_PADDING
          ? decryptPkcs1(key, guestBytes(data))
          : apply({ key, padding, ...oaep }, guestBytes(data)),
      );
      return isolatedBytes(output);
    },
  };
}

// AES-GCM for an IV of more than 128 bytes, which OpenSSL refuses and BoringSSL takes. It is put together, as NIST
// SP 800-38D defines it, from what OpenSSL does offer, so that no arithmetic on secrets is done in JavaScript.
import { type CipherGCM, type CipherGCMTypes, createCipheriv, type KeyObject } from "node:crypto";

const xor = (first: Buffer, second: Buffer): Buffer => Buffer.from(first.map((byte, index) => byte ^ second[index]!));

const zeroIvCipher = (key: KeyObject): CipherGCM =>
  createCipheriv(`aes-${8 * key.symmetricKeySize!}-gcm` as CipherGCMTypes, key, Buffer.alloc(12));

function tagOf(cipher: CipherGCM): Buffer {
  cipher.final();
  return cipher.getAuthTag();
}

/** A tag is GHASH under a mask, and the tag of nothing at all is that mask. */
function ghash(key: KeyObject, aad: Buffer, ciphertext: Buffer): Buffer {
  const cipher = zeroIvCipher(key).setAAD(aad);
  cipher.update(zeroIvCipher(key).update(ciphertext));
  return xor(tagOf(cipher), tagOf(zeroIvCipher(key)));
}

/** Applies the key stream that starts at a block, whose last 32 bits count. */
type Counter = (block: Buffer, data: Buffer) => Buffer;

export function longIvGcm(
  key: KeyObject,
  iv: Buffer,
  aad: Buffer,
  data: Buffer,
  decrypts: boolean,
  count: Counter,
): { output: Buffer; tag: Buffer } {
  const stream = count(ghash(key, Buffer.alloc(0), iv), Buffer.concat([Buffer.alloc(16), data]));
  const output = stream.subarray(16);
  return { output, tag: xor(ghash(key, aad, decrypts ? data : output), stream) };
}

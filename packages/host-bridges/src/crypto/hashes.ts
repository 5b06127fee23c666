import { createHash, createHmac, randomFillSync } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { HashOperations, SecretKeyInput } from "@isomode/sandbox-surface";
import { guestBytes, isolatedBytes } from "../bytes.ts";
import { Checksum } from "./checksum.ts";
import { type Contexts, contextsOfKind } from "./contexts.ts";
import { isKeyId, type KeyStore } from "./key-store.ts";
import { Md4, md4Hmac } from "./md4.ts";

interface Hasher {
  update(data: Uint8Array): unknown;
  digest(): Buffer;
  copy?(): Hasher;
}

const maxRandomBytes = 65_536;

/** Bytes that take about a millisecond to hash. */
const turnBytes = 512 * 1024;

async function updateInTurns(hasher: Hasher, data: Buffer): Promise<Hasher> {
  for (let start = 0; start < data.length; start += turnBytes) {
    if (start > 0) await nextTurn();
    hasher.update(data.subarray(start, start + turnBytes));
  }
  return hasher;
}

export function hashOperations(keys: KeyStore, contexts: Contexts): HashOperations {
  const hashers = contextsOfKind<Hasher>(contexts, "hash");

  function start(hash: string, key: SecretKeyInput | undefined): Hasher {
    if (key === undefined) return hash === "md4" ? new Md4() : (Checksum.named(hash) ?? createHash(hash));
    if (hash === "md4") return md4Hmac(keys.secret(key).export());
    return createHmac(hash, isKeyId(key) ? keys.secret(key) : guestBytes(key));
  }

  return {
    randomBytes(length) {
      if (!Number.isInteger(length) || length > maxRandomBytes) {
        throw new RangeError(`One call gives at most ${maxRandomBytes} random bytes.`);
      }
      return randomFillSync(new Uint8Array(length));
    },
    hash(hash, data, key) {
      const hasher = start(hash, key);
      hasher.update(guestBytes(data));
      return isolatedBytes(hasher.digest());
    },
    hashInTurns: async (hash, data, key) =>
      isolatedBytes((await updateInTurns(start(hash, key), guestBytes(data))).digest()),
    updateHashInTurns: (context, data) => updateInTurns(hashers.get(context), guestBytes(data)).then(() => {}),
    openHash: (hash, key) => hashers.add(start(hash, key)),
    updateHash: (context, data) => void hashers.get(context).update(guestBytes(data)),
    copyHash(context) {
      const twin = hashers.get(context).copy?.();
      if (!twin) throw new TypeError("This kind of hash cannot be copied.");
      return hashers.add(twin);
    },
    finishHash: (context) => isolatedBytes(hashers.take(context).digest()),
  };
}

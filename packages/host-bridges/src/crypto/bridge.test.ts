import { createHmac, generateKeyPairSync, hkdfSync } from "node:crypto";
import { crc32 } from "node:zlib";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createCryptoBridge } from "./bridge.ts";

const bytes = (length, fill = 1) => new Uint8Array(length).fill(fill);
const hex = (data) => Buffer.from(data).toString("hex");
const gcm = { name: "AES-GCM", iv: bytes(12) };
const pbkdf2 = (iterations) => ({
  kind: "pbkdf2",
  secret: bytes(1),
  salt: bytes(1),
  hash: "sha256",
  length: 8,
  iterations,
});

test("no operation gives out a key that is not extractable", () => {
  const bridge = createCryptoBridge();
  const usages = ["encrypt", "decrypt", "wrapKey", "unwrapKey"];
  const key = bridge.importKey("raw", bytes(16, 0xab), gcm, { extractable: false, usages });
  expect(JSON.stringify(key)).not.toMatch(/171|abab/);
  const attempts = [
    () => bridge.exportKey("raw", key.id),
    () => bridge.exportKey("jwk", key.id),
    () => bridge.wrapKey("raw", key.id, key.id, gcm),
    () => bridge.encodeKey(key.id, { format: "buffer" }),
    () => bridge.encodeKey(key.id, { format: "jwk" }),
    () => bridge.recastKey(key.id, gcm, { extractable: true, usages }),
  ];
  for (const attempt of attempts) expect(attempt).toThrow(/non-extractable/);
  expect(() => bridge.createAsymmetricKey("private", key.id)).toThrow(/Invalid key object type/);
});

test("asking for a held private key again gives only its public half", async () => {
  const bridge = createCryptoBridge();
  const { privateKey } = await bridge.generateKey({ name: "Ed25519" }, { extractable: false, usages: ["sign"] });
  expect(bridge.createAsymmetricKey("private", privateKey.id).type).toBe("public");
});

test("a failed unwrap does not quote the plaintext", () => {
  const bridge = createCryptoBridge();
  const { id } = bridge.importKey("raw", bytes(16), gcm, { extractable: false, usages: ["encrypt", "unwrapKey"] });
  const wrapped = bridge.encrypt(gcm, id, Buffer.from("raw key material"));
  const unwrap = () => bridge.unwrapKey("jwk", wrapped, id, gcm, gcm, { extractable: false, usages: ["encrypt"] });
  expect(unwrap).toThrow(/^Missing "kty" field or corrupt JSON unwrapping key\?$/);
});

test("results never share Node's buffer pool", () => {
  const bridge = createCryptoBridge();
  const { id } = bridge.importKey("raw", bytes(16), gcm, { extractable: true, usages: ["encrypt"] });
  const results = [bridge.encrypt(gcm, id, bytes(3)), bridge.exportKey("raw", id), bridge.hash("md4", bytes(1))];
  expect(results.map((result) => result.buffer.byteLength)).toEqual([19, 16, 16]);
});

test("one run's handles mean nothing to another, or after the close", () => {
  const [mine, theirs] = [createCryptoBridge(), createCryptoBridge()];
  const { id } = mine.createSecretKey(bytes(4));
  expect(() => theirs.keyDetails(id)).toThrow("not one of this run's keys");
  mine.close();
  expect(() => mine.keyDetails(id)).toThrow("not one of this run's keys");
});

test("keys are limited, and a long one counts by the KiB", () => {
  const bridge = createCryptoBridge({ cryptoKeys: 4 });
  bridge.createSecretKey(bytes(3000));
  bridge.createSecretKey(bytes(1));
  expect(() => bridge.createSecretKey(bytes(1))).toThrow("Too many keys: a program may hold 4 at once.");
});

test("finishing a hash makes room for another", () => {
  const bridge = createCryptoBridge({ cryptoContexts: 1 });
  const first = bridge.openHash("sha1");
  expect(() => bridge.openHash("sha1")).toThrow("Too many unfinished hashes and ciphers");
  expect(() => bridge.updateCipher(first, bytes(1))).toThrow("not a cipher");
  bridge.finishHash(first);
  expect(bridge.finishHash(bridge.openHash("sha1"))).toHaveLength(20);
});

test("arguments that would make the host allocate are refused", () => {
  const bridge = createCryptoBridge();
  expect(() => bridge.randomBytes(2 ** 30)).toThrow(RangeError);
  expect(() => bridge.createSecretKey({ length: 2 ** 30 })).toThrow("expected bytes");
  expect(() => bridge.deriveSync({ ...pbkdf2(1), length: 2 ** 30 })).toThrow("exceeds maximum");
});

test("derivations finish in the order they began", async () => {
  const bridge = createCryptoBridge();
  const order = [];
  await Promise.all(
    [50_000, 1].map((iterations) => bridge.derive(pbkdf2(iterations)).then(() => order.push(iterations))),
  );
  expect(order).toEqual([50_000, 1]);
});

test("closing drops the waiting jobs and reports the one that is running", async () => {
  const abandoned = [];
  const bridge = createCryptoBridge({ onAbandonedWork: (finished) => abandoned.push(finished) });
  const jobs = Promise.allSettled([bridge.derive(pbkdf2(1000)), bridge.derive(pbkdf2(2 ** 31 - 1))]);
  await Promise.resolve();
  bridge.close();
  expect(abandoned).toHaveLength(1);
  expect((await jobs).map(({ status }) => status)).toEqual(["fulfilled", "rejected"]);
});

test("MD4 gives the digests of RFC 1320", () => {
  const digest = (text) => hex(createCryptoBridge().hash("md4", Buffer.from(text)));
  expect(digest("")).toBe("31d6cfe0d16ae931b73c59d7e0c089c0");
  expect(digest("1234567890".repeat(8))).toBe("e33b4ddc9c38f2199c3e7b164fcc0536");
});

test("checksums, HMAC and HKDF agree with Node however the input is cut", () => {
  const property = fc.property(fc.array(fc.uint8Array()), fc.uint8Array({ minLength: 1 }), (chunks, key) => {
    const bridge = createCryptoBridge();
    const whole = Buffer.concat(chunks);
    const inPieces = (...args) => {
      const context = bridge.openHash(...args);
      for (const chunk of chunks) bridge.updateHash(context, chunk);
      return hex(bridge.finishHash(context));
    };
    expect(parseInt(inPieces("crc32"), 16)).toBe(crc32(whole));
    expect(inPieces("sha1", key)).toBe(createHmac("sha1", key).update(whole).digest("hex"));
    const derived = bridge.deriveSync({ kind: "hkdf", hash: "sha1", secret: key, salt: whole, info: key, length: 45 });
    expect(hex(derived)).toBe(hex(hkdfSync("sha1", key, whole, key, 45)));
  });
  void fc.assert(property, { seed: 6, numRuns: 50 });
});

test("comparing keys of two types in one run does not make another run's key unreadable", () => {
  const [comparing, reading] = [createCryptoBridge(), createCryptoBridge()];
  const [first, second] = ["ed25519", "x25519"].map((type) => ({
    key: Buffer.from(generateKeyPairSync(type).privateKey.export({ format: "pem", type: "pkcs8" })),
    format: "pem",
  }));
  const ids = [first, second].map((source) => comparing.createAsymmetricKey("private", source).id);
  expect(comparing.keysEqual(...ids)).toBe(false);
  expect(reading.createAsymmetricKey("private", first).type).toBe("private");
});

import { defineCases } from "../../case/case.ts";
import { programWith } from "./preamble.ts";

const program = programWith("c", "crypto");

export const cryptoHashes = defineCases("node/crypto", [
  {
    name: "every listed hash",
    code: program`return c.getHashes().map((name) => [name, c.createHash(name).update('abc').digest('hex')])`,
  },
  {
    name: "every listed hash as an HMAC",
    code: program`return c.getHashes().map((name) => c.createHmac(name, 'key').update('abc').digest('base64'))`,
  },
  {
    name: "only BoringSSL's names are known",
    code: program`
      return each(...['SHA256', 'sha512-256', 'sha256WithRSAEncryption', 'sha-256', 'Sha256', 'sha3-256', 'ripemd160', 1].map((name) => () => c.createHash(name).digest().length),
        () => c.createHmac('nope', 'k'))`,
  },
  {
    name: "update takes text in an encoding and any view",
    code: program`
      return each(() => c.createHash('md5').update('6162', 'hex').update(new DataView(new ArrayBuffer(2), 1)).update(new Uint16Array([1])).digest('base64url'),
        () => c.createHash('md5').update(1), () => c.createHash('md5').update(new ArrayBuffer(1)),
        () => c.createHash('md5').update())`,
  },
  {
    name: "a long message is hashed in pieces",
    code: program`
      return ['sha256', 'md4'].map((name) => { const h = c.createHash(name); const chunk = Buffer.alloc(30001); for (let i = 0; i < 9; i++) h.update(chunk.fill(i)); return [h.copy().update('more').digest('hex'), h.digest('hex')] })`,
  },
  {
    name: "a digest can be taken once",
    code: program`
      const [h, mac] = [c.createHash('sha1'), c.createHmac('sha1', 'k')];
      h.digest();
      mac.digest();
      return each(() => h.digest(), () => h.update('a'), () => h.copy(), () => mac.digest('hex'),
        () => mac.update('a'), () => c.createHash('sha1', { outputLength: 4 }))`,
  },
  {
    name: "hash does it in one call",
    code: program`
      return each(() => c.hash('sha1', 'a'), () => c.hash('sha1', Buffer.from('a'), 'base64'),
        () => hex(c.hash('sha1', 'a', 'buffer')), () => c.hash('sha1', 1), () => c.Hash('sha1').digest('hex'),
        () => new c.Hmac('sha1', '').digest('hex'))`,
  },
  {
    name: "a hash is a stream",
    code: program`
      const { Readable, Transform, promises } = await import('node:stream');
      const h = c.createHash('sha256');
      await promises.pipeline(Readable.from(['a', 'b']), h);
      const mac = c.createHmac('md5', 'k').setEncoding('hex');
      mac.end('a');
      return [h.digest('hex'), await mac.toArray(), h instanceof Transform, h instanceof c.Hash]`,
  },
  {
    name: "an HMAC takes any form of secret key",
    code: program`
      const key = await crypto.subtle.importKey('raw', utf8('k'), { name: 'HMAC', hash: 'SHA-1' },
        false, ['sign']);
      return each(...['k', utf8('k'), utf8('k').buffer, c.createSecretKey('k'), key, undefined, 1].map((k) => () => c.createHmac('sha1', k).digest('hex')),
        () => c.createHmac('sha1', '6b', { encoding: 'hex' }).digest('hex'))`,
  },
  {
    name: "timingSafeEqual",
    code: program`
      return each(() => [c.timingSafeEqual(Buffer.of(1), Buffer.of(1)), c.timingSafeEqual(Buffer.of(1), Buffer.of(2))],
        () => c.timingSafeEqual(Buffer.of(1), Buffer.of()), () => c.timingSafeEqual('a', 'a'))`,
  },
  {
    name: "randomBytes",
    code: program`
      return each(() => [c.randomBytes(16).length, c.randomBytes(16).equals(c.pseudoRandomBytes(16)), c.randomBytes(3).buffer.byteLength],
        () => new Promise((r) => c.randomBytes(4, (e, b) => r([e, b.length]))),
        () => c.randomBytes(-1), () => c.randomBytes(70000))`,
  },
  {
    name: "randomFill touches only its range",
    code: program`
      const b = Buffer.alloc(40);
      const part = c.randomFillSync(b, 4, 32);
      const filled = await new Promise((r) => c.randomFill(new Uint8Array(40), 8, (e, out) => r(out)));
      return each(() => [part.length, hex(b.subarray(0, 4)), hex(b.subarray(36)), b.some(Boolean)],
        () => [hex(filled.subarray(0, 8)), filled.some(Boolean)], () => c.randomFillSync(b, 0, 41),
        () => c.randomFillSync('a'), () => c.randomFill(b))`,
  },
  {
    name: "randomInt stays in its range",
    code: program`
      const seen = new Set(Array.from({ length: 300 }, () => c.randomInt(-1, 2)));
      return each(() => [...seen].sort(), () => c.randomInt(1), () => new Promise((r) => c.randomInt(5, 6, (e, n) => r(n))),
        () => c.randomInt(2, 2), () => c.randomInt(1.5), () => c.randomInt(2 ** 49))`,
  },
  {
    name: "the web's crypto is exported too",
    code: program`
      return each(() => [c.webcrypto === crypto, c.subtle === crypto.subtle, c.CryptoKey === CryptoKey, c.getRandomValues(new Uint8Array(2)).length, c.randomUUID().length],
        () => c.randomUUID(1))`,
  },
  {
    name: "pbkdf2",
    code: program`
      return each(() => hex(c.pbkdf2Sync('password', 'salt', 1000, 40, 'sha256')),
        () => new Promise((r) => c.pbkdf2('p', 's', 2, 8, 'sha1', (e, key) => r([e, hex(key)]))),
        () => c.pbkdf2Sync('p', 's', 0, 8, 'sha1'), () => c.pbkdf2Sync('p', 's', 1, 8),
        () => c.pbkdf2Sync('p', 's', 1, 8, 'nope'), () => c.pbkdf2Sync('p', 's', 1, 1e5, 'sha1'),
        () => new Promise((_, reject) => c.pbkdf2('p', 's', 1, 8, 'nope', reject)))`,
  },
  {
    name: "hkdf",
    code: program`
      return each(() => c.hkdfSync('sha256', 'key', 'salt', 'info', 42), () => c.hkdfSync('sha1', c.createSecretKey('k'), '', '', 4),
        () => new Promise((r) => c.hkdf('sha512', 'k', 's', 'i', 8, (e, key) => r(key))),
        () => c.hkdfSync('sha1', 'k', 's', 'i', 6000), () => c.hkdfSync('sha1', 1, 's', 'i', 1),
        () => c.hkdfSync('sha1', 'k', 's', 'i'.repeat(1025), 1))`,
  },
  {
    name: "scrypt",
    code: program`
      return each(() => hex(c.scryptSync('password', 'salt', 16)), () => new Promise((r) => c.scrypt('p', 's', 8, { cost: 16, blockSize: 1 }, (e, key) => r(hex(key)))),
        () => c.scryptSync('p', 's', 8, { N: 3 }), () => c.scryptSync('p', 's', 8, { N: 2 ** 16 }),
        () => c.scryptSync('p', 's', 8, { N: 2 ** 20 }), () => c.scryptSync('p', 's', 8, { N: 2, cost: 2 }),
        () => new Promise((_, reject) => c.scrypt('p', 's', 8, { N: 3 }, reject)))`,
  },
  {
    name: "primes",
    code: program`
      const prime = c.generatePrimeSync(64, { bigint: true, safe: true });
      return each(() => [prime.toString(2).length, c.checkPrimeSync(prime), c.checkPrimeSync(prime / 2n), c.checkPrimeSync(Buffer.of(9))],
        () => new Promise((r) => c.generatePrime(32, (e, p) => c.checkPrime(p, (e, is) => r([p.byteLength, is])))),
        () => c.generatePrimeSync(1), () => c.generatePrimeSync(9000), () => c.checkPrimeSync(-1n),
        () => c.checkPrimeSync(7))`,
  },
  {
    name: "what workerd reports and what it leaves out",
    code: program`
      return each(() => [c.getFips(), c.fips, c.secureHeapUsed(), c.getCurves(), Object.keys(c.constants), Object.getOwnPropertyNames(c.constants).sort().map((name) => c.constants[name])],
        ...['setFips', 'setEngine', 'createCipher', 'createDecipher', 'Cipher', 'Decipher'].map((name) => () => c[name]()))`,
  },
]);

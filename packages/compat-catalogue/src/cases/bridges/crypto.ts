import { defineCases } from "../../case/case.ts";
import { programAfter } from "../node/preamble.ts";

const program = programAfter(
  "const { subtle } = crypto; const bytes = (length, fill = 1) => new Uint8Array(length).fill(fill);",
);

export const crypto = defineCases("bridges/crypto", [
  {
    name: "getRandomValues fills and returns its view",
    code: program`
      const all = new Uint32Array(12);
      const view = all.subarray(2, 10);
      return [crypto.getRandomValues(view) === view, view.some(Boolean), [all[0], all[1], all[10], all[11]],
        crypto.getRandomValues(new BigInt64Array(8192)).length]`,
  },
  {
    name: "getRandomValues refuses floats and more than 64 KiB",
    code: program`
      return each(...[new Float32Array(1), new DataView(new ArrayBuffer(1)), new Uint8Array(65537), [1], undefined].map((view) => () => crypto.getRandomValues(view)))`,
  },
  {
    name: "randomUUID gives distinct version 4 UUIDs",
    code: program`
      const ids = Array.from({ length: 500 }, () => crypto.randomUUID());
      return [new Set(ids).size, ids.every((id) => /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/.test(id))]`,
  },
  {
    name: "a module's top level gets no random values",
    code: program`return attempt(async () => typeof (await import('m.js')).default)`,
    modules: { "m.js": "export default crypto.randomUUID()" },
  },
  {
    name: "the classes cannot be constructed, nor their methods detached",
    code: program`
      const { randomUUID } = crypto;
      return each(() => new Crypto(), () => new SubtleCrypto(), () => new CryptoKey(),
        () => randomUUID(), () => [crypto instanceof Crypto, crypto.subtle === subtle, String(subtle)])`,
  },
  {
    name: "every digest, MD5 included",
    code: program`
      return Promise.all(['SHA-1', 'sha-256', 'SHA-384', { name: 'SHA-512' }, 'MD5'].map(async (name) => hex(await subtle.digest(name, utf8('abc')))))`,
  },
  {
    name: "digest takes buffers and partial views",
    code: program`
      const data = utf8('_abc_');
      return Promise.all([data.buffer, data.subarray(1, 4), new DataView(data.buffer, 1, 3), new ArrayBuffer(0)].map((source) => subtle.digest('SHA-1', source)))`,
  },
  {
    name: "digest refuses text and unknown algorithms",
    code: program`
      return each(() => subtle.digest('SHA-256', 'text'), () => subtle.digest('SHA256', bytes(1)),
        () => subtle.digest('SHA-224', bytes(1)), () => subtle.digest(), () => subtle.digest(null, bytes(1)))`,
  },
  {
    name: "digests finish in the order they began",
    code: program`
      const order = [];
      await Promise.all([4e6, 1, 1e5].map(async (size) => { await subtle.digest('SHA-512', bytes(size)); order.push(size) }));
      return order`,
  },
  {
    name: "timingSafeEqual needs equal lengths",
    code: program`
      return each(() => [subtle.timingSafeEqual(bytes(2), bytes(2).buffer), subtle.timingSafeEqual(bytes(2), bytes(2, 0))],
        () => subtle.timingSafeEqual(bytes(1), bytes(2)))`,
  },
  {
    name: "DigestStream hashes bytes and text",
    code: program`
      const stream = new crypto.DigestStream('SHA-256');
      const writer = stream.getWriter();
      await writer.write(bytes(100000));
      await writer.write('é');
      await writer.close();
      return [hex(await stream.digest), stream.bytesWritten, stream instanceof WritableStream]`,
  },
  {
    name: "DigestStream has three checksums",
    code: program`
      return each(...['crc32', 'crc32c', 'crc64nvme', 'md5', 'CRC32'].map((name) => async () => { const stream = new crypto.DigestStream(name); await new Blob(['123456789']).stream().pipeTo(stream); return hex(await stream.digest) }))`,
  },
  {
    name: "DigestStream fails on other chunks, abort and disposal",
    code: program`
      const fresh = () => new crypto.DigestStream('SHA-1');
      return each(() => fresh().getWriter().write(1), async () => { const s = fresh(); await s.abort(new Error('stop')); return s.digest },
        () => { const s = fresh(); s[Symbol.dispose](); return s.digest })`,
  },
  {
    name: "HMAC signs and verifies",
    code: program`
      const key = await subtle.importKey('raw', utf8('key'), { name: 'HMAC', hash: 'SHA-384' },
        false, ['verify', 'sign']);
      const tag = await subtle.sign('hmac', key, utf8('m'));
      return [tag, await subtle.verify({ name: 'HMAC' }, key, tag, utf8('m')),
        await subtle.verify('HMAC', key, tag.slice(1), utf8('m')), { ...key }]`,
  },
  {
    name: "HMAC key lengths",
    code: program`
      const length = async (promise) => hex(await subtle.exportKey('raw', await promise)).length;
      const hmac = (extra) => ({ name: 'HMAC', hash: 'SHA-512', ...extra });
      return each(() => length(subtle.generateKey(hmac(), true, ['sign'])), () => length(subtle.generateKey(hmac({ length: 12 }), true, ['sign'])),
        () => subtle.generateKey(hmac({ length: 0 }), true, ['sign']), () => subtle.importKey('raw', bytes(0), hmac(), true, ['sign']),
        async () => subtle.exportKey('jwk', await subtle.importKey('raw', bytes(2, 255), hmac({ length: 12 }), true, ['sign'])),
        () => subtle.importKey('raw', bytes(1), 'HMAC', true, ['sign']))`,
  },
  {
    name: "a key that is not extractable cannot be read",
    code: program`
      const key = await subtle.generateKey({ name: 'AES-GCM', length: 128 }, false,
        ['encrypt', 'wrapKey']);
      Object.defineProperty(key, 'extractable', { value: true });
      return each(() => subtle.exportKey('raw', key), () => subtle.exportKey('jwk', key),
        () => subtle.wrapKey('raw', key, key, { name: 'AES-GCM', iv: bytes(12) }),
        () => structuredClone(key), () => Reflect.ownKeys(key))`,
  },
  {
    name: "a key serves only its algorithm and usages",
    code: program`
      const key = await subtle.importKey('raw', bytes(16), 'AES-GCM', true, ['encrypt']);
      key.usages.push('decrypt');
      return each(() => subtle.decrypt({ name: 'AES-GCM', iv: bytes(12) }, key, bytes(16)),
        () => subtle.encrypt('AES-CBC', key, bytes(1)), () => subtle.encrypt('nope', key, bytes(1)),
        () => subtle.encrypt('AES-GCM', {}, bytes(1)))`,
  },
  {
    name: "usages are checked when a key is made",
    code: program`
      const aes = { name: 'AES-CBC', length: 128 };
      return each(() => subtle.generateKey(aes, true, ['sign']), () => subtle.generateKey(aes, true, []),
        () => subtle.importKey('raw', bytes(16), 'AES-KW', true, ['encrypt']),
        () => subtle.importKey('raw', bytes(16), aes, true, 'encrypt'), () => subtle.generateKey('Ed25519', true, ['verify']),
        () => subtle.generateKey('nope', true, []))`,
  },
  {
    name: "import formats are checked against the data",
    code: program`
      const hmac = { name: 'HMAC', hash: 'SHA-1' };
      return each(...[['raw', 'text'], ['raw', {}], ['jwk', bytes(1)], ['pem', bytes(1)], ['spki', bytes(1)], ['raw-secret', bytes(1)]].map(([format, data]) => () => subtle.importKey(format, data, hmac, true, ['sign'])),
        () => subtle.importKey('raw', bytes(1), 'nope', true, []))`,
  },
  {
    name: "AES-GCM with additional data and a short tag",
    code: program`
      const key = await subtle.importKey('raw', bytes(32), 'AES-GCM', false, ['encrypt', 'decrypt']);
      const gcm = { name: 'AES-GCM', iv: bytes(12), additionalData: utf8('header'),
        tagLength: 96 };
      const sealed = await subtle.encrypt(gcm, key, utf8('secret'));
      return each(() => sealed, () => subtle.decrypt(gcm, key, sealed), () => subtle.decrypt({ ...gcm, additionalData: bytes(1) }, key, sealed),
        () => subtle.decrypt(gcm, key, bytes(3)))`,
  },
  {
    name: "AES-GCM's parameters",
    code: program`
      const key = await subtle.importKey('raw', bytes(24), 'AES-GCM', false, ['encrypt']);
      return each(...[{}, { iv: bytes(0) }, { iv: 'text' }, { iv: bytes(16), tagLength: 100 }, { iv: bytes(1), tagLength: 32 }, { iv: bytes(128) }].map((rest) => () => subtle.encrypt({ name: 'AES-GCM', ...rest }, key, bytes(1))))`,
  },
  {
    name: "AES-CBC pads, and notices bad padding",
    code: program`
      const key = await subtle.importKey('raw', bytes(16), 'AES-CBC', false, ['encrypt', 'decrypt']);
      const cbc = { name: 'AES-CBC', iv: bytes(16) };
      const sealed = await subtle.encrypt(cbc, key, bytes(16));
      return each(() => sealed, () => subtle.decrypt(cbc, key, sealed), () => subtle.decrypt(cbc, key, bytes(32)),
        () => subtle.encrypt({ ...cbc, iv: bytes(12) }, key, sealed))`,
  },
  {
    name: "AES-CTR's counter wraps within its length",
    code: program`
      const key = await subtle.importKey('raw', bytes(16), 'AES-CTR', false, ['encrypt', 'decrypt']);
      const ctr = (length) => ({ name: 'AES-CTR', counter: bytes(16, 255), length });
      return each(...[4, 64, 128, 1, 0, undefined].map((length) => () => subtle.encrypt(ctr(length), key, bytes(40))),
        () => subtle.decrypt({ ...ctr(8), counter: bytes(1) }, key, bytes(1)))`,
  },
  {
    name: "AES keys as JWK",
    code: program`
      const jwk = await subtle.exportKey('jwk', await subtle.importKey('raw', bytes(16), 'AES-GCM', true, ['decrypt', 'encrypt']));
      return each(() => jwk, ...[{}, { kty: 'EC' }, { alg: 'A256GCM' }, { use: 'sig' }, { key_ops: ['decrypt'] }, { ext: false }, { k: 'AQ' }, { k: undefined }].map((change) => async () => (await subtle.importKey('jwk', { ...jwk, ...change }, 'AES-GCM', true, ['encrypt'])).algorithm))`,
  },
  {
    name: "AES-KW wraps a key",
    code: program`
      const wrapper = await subtle.importKey('raw', bytes(16), 'AES-KW', false,
        ['wrapKey', 'unwrapKey']);
      const key = await subtle.importKey('raw', bytes(32, 7), 'AES-CBC', true,
        ['encrypt']);
      const wrapped = await subtle.wrapKey('raw', key, wrapper, 'AES-KW');
      const unwrap = async (data) => subtle.exportKey('raw', await subtle.unwrapKey('raw', data, wrapper, 'AES-KW', 'AES-CBC', true, ['decrypt']));
      return each(() => wrapped, () => unwrap(wrapped), () => unwrap(bytes(40)),
        () => unwrap(bytes(9)), () => unwrap(bytes(16)))`,
  },
  {
    name: "a JWK is wrapped as JSON",
    code: program`
      const gcm = { name: 'AES-GCM', iv: bytes(12) };
      const key = await subtle.importKey('raw', bytes(16), gcm, true, ['wrapKey', 'unwrapKey', 'decrypt']);
      const wrapped = await subtle.wrapKey('jwk', key, key, gcm);
      return [new TextDecoder().decode(await subtle.decrypt(gcm, key, wrapped)),
        { ...(await subtle.unwrapKey('jwk', wrapped, key, gcm, gcm, false, ['decrypt'])) }]`,
  },
  {
    name: "PBKDF2 derives bits and keys",
    code: program`
      const base = await subtle.importKey('raw', utf8('password'), 'PBKDF2', false,
        ['deriveBits', 'deriveKey']);
      const pbkdf2 = { name: 'PBKDF2', hash: 'SHA-256', salt: utf8('salt'), iterations: 1000 };
      return each(() => subtle.deriveBits(pbkdf2, base, 128), ...[{ name: 'AES-GCM', length: 256 }, { name: 'AES-GCM' }, { name: 'AES-GCM', length: 100 }, 'RSA-PSS'].map((derived) => async () => subtle.exportKey('raw', await subtle.deriveKey(pbkdf2, base, derived, true, ['encrypt']))))`,
  },
  {
    name: "PBKDF2's parameters",
    code: program`
      const base = await subtle.importKey('raw', bytes(0), 'PBKDF2', false, ['deriveBits']);
      const derive = (change, length) => subtle.deriveBits({ name: 'PBKDF2', hash: 'SHA-1', salt: bytes(0), iterations: 1, ...change },
        base, length);
      return each(() => derive({}, 8), () => derive({}, 0), () => derive({}, 7),
        () => derive({}, null), () => derive({}, -8), () => derive({ iterations: 0 }, 8),
        () => derive({ salt: undefined }, 8), () => subtle.importKey('raw', bytes(1), 'PBKDF2', true, ['deriveBits']))`,
  },
  {
    name: "HKDF derives an HMAC key",
    code: program`
      const base = await subtle.importKey('raw', bytes(22), 'HKDF', false, ['deriveBits', 'deriveKey']);
      const hkdf = { name: 'HKDF', hash: 'SHA-256', salt: bytes(0), info: bytes(2000) };
      return each(async () => subtle.exportKey('raw', await subtle.deriveKey(hkdf, base, { name: 'HMAC', hash: 'SHA-1' }, true, ['sign'])),
        () => subtle.deriveBits({ ...hkdf, info: undefined }, base, 8), () => subtle.deriveBits(hkdf, base, 80000))`,
  },
  {
    name: "key material for derivation cannot be exported",
    code: program`
      const key = await crypto.subtle.importKey('raw', new Uint8Array(8), 'HKDF', false, ['deriveBits']);
      return attempt(() => crypto.subtle.exportKey('raw', key))`,
  },
]);

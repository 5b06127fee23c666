import { defineCases } from "../../case/case.ts";
import { programAfter } from "../node/preamble.ts";
import { privatePem } from "../node/sample-keys.ts";

const program =
  programAfter(`const { subtle } = crypto; const bytes = (length, fill = 1) => new Uint8Array(length).fill(fill);
  const pkcs8 = Buffer.from(${JSON.stringify(privatePem.replace(/-.*-|\n/g, ""))}, 'base64');`);

export const cryptoPairs = defineCases("bridges/crypto", [
  {
    name: "an RSA pair describes itself",
    code: program`
      const pair = await subtle.generateKey({ name: 'RSA-OAEP', modulusLength: 1024, publicExponent: Uint8Array.of(1, 0, 1), hash: 'SHA-256' },
        false, ['encrypt', 'decrypt', 'wrapKey']);
      return Object.entries(pair).map(([name, key]) => [name, { ...key }])`,
  },
  {
    name: "RSA generation checks its parameters",
    code: program`
      const generate = (change) => subtle.generateKey({ name: 'RSA-PSS', modulusLength: 1024, publicExponent: Uint8Array.of(3), hash: 'SHA-1', ...change },
        true, ['sign']);
      return each(...[{ modulusLength: 1000 }, { modulusLength: 100 }, { modulusLength: 0 }, { publicExponent: Uint8Array.of(5) }, { publicExponent: undefined }, { hash: undefined }].map((change) => () => generate(change)))`,
  },
  {
    name: "RSASSA-PKCS1-v1_5 signs, and its public half verifies",
    code: program`
      const rsa = { name: 'RSASSA-PKCS1-v1_5', hash: 'SHA-256' };
      const key = await subtle.importKey('pkcs8', pkcs8, rsa, true, ['sign']);
      const { n, e } = await subtle.exportKey('jwk', key);
      const open = await subtle.importKey('jwk', { kty: 'RSA', n, e, alg: 'RS256', use: 'sig' },
        rsa, true, ['verify']);
      const signature = await subtle.sign(rsa, key, utf8('m'));
      return [signature, await subtle.verify(rsa, open, signature, utf8('m')),
        await subtle.verify(rsa, open, bytes(3), utf8('m')), await subtle.exportKey('spki', open)]`,
  },
  {
    name: "RSA-PSS needs a salt that fits",
    code: program`
      const key = await subtle.importKey('pkcs8', pkcs8, { name: 'RSA-PSS', hash: 'SHA-256' },
        true, ['sign']);
      return each(...[0, undefined, -1, 200].map((saltLength) => () => subtle.sign({ name: 'RSA-PSS', saltLength }, key, utf8('m'))))`,
  },
  {
    name: "RSA-OAEP encrypts under a label",
    code: program`
      const oaep = { name: 'RSA-OAEP', hash: 'SHA-1', label: utf8('label') };
      const key = await subtle.importKey('pkcs8', pkcs8, oaep, true, ['decrypt']);
      const { n, e, alg } = await subtle.exportKey('jwk', key);
      const open = await subtle.importKey('jwk', { kty: 'RSA', n, e }, oaep,
        true, ['encrypt']);
      const sealed = await subtle.encrypt(oaep, open, utf8('m'));
      return each(() => alg, () => subtle.decrypt(oaep, key, sealed), () => subtle.decrypt('RSA-OAEP', key, sealed),
        () => subtle.encrypt(oaep, open, bytes(100)))`,
  },
  {
    name: "RSA-RAW signs blindly",
    code: program`
      const key = await subtle.importKey('pkcs8', pkcs8, 'RSA-RAW', false, ['sign']);
      return each(() => key.algorithm, ...[bytes(128), bytes(128, 255), bytes(129), bytes(3)].map((data) => () => subtle.sign('RSA-RAW', key, data)))`,
  },
  {
    name: "an RSA JWK is checked",
    code: program`
      const rsa = { name: 'RSA-PSS', hash: 'SHA-256' };
      const jwk = await subtle.exportKey('jwk', await subtle.importKey('pkcs8', pkcs8, rsa, true, ['sign']));
      return each(() => jwk, ...[{ kty: 'EC' }, { alg: 'PS384' }, { alg: 'nope' }, { n: undefined }, { qi: undefined }, { use: 'enc' }, { key_ops: ['verify'] }, { key_ops: ['sign', 'sign'] }, { use: 'sig', key_ops: ['sign', 'encrypt'] }, { d: undefined }].map((change) => () => subtle.importKey('jwk', { ...jwk, ...change }, rsa, true, ['sign'])))`,
  },
  {
    name: "DER is checked",
    code: program`
      const rsa = { name: 'RSA-PSS', hash: 'SHA-256' };
      const key = await subtle.importKey('pkcs8', pkcs8, rsa, true, ['sign']);
      return each(() => subtle.importKey('pkcs8', bytes(9), rsa, true, ['sign']),
        () => subtle.importKey('spki', pkcs8, rsa, true, ['verify']), () => subtle.importKey('pkcs8', Buffer.concat([pkcs8, bytes(2)]), rsa, true, ['sign']),
        () => subtle.importKey('pkcs8', pkcs8, { name: 'ECDSA', namedCurve: 'P-256' }, true, ['sign']),
        () => subtle.exportKey('spki', key), () => subtle.exportKey('raw', key),
        async () => hex(await subtle.exportKey('pkcs8', key)) === hex(pkcs8))`,
  },
  {
    name: "ECDSA on each curve",
    code: program`
      return each(...['P-256', 'P-384', 'P-521', 'secp256k1', undefined].map((namedCurve) => async () => { const ecdsa = { name: 'ECDSA', namedCurve, hash: 'SHA-256' }; const { publicKey, privateKey } = await subtle.generateKey(ecdsa, true, ['sign', 'verify']); const signature = await subtle.sign(ecdsa, privateKey, utf8('m')); return [signature.byteLength, await subtle.verify(ecdsa, publicKey, signature, utf8('m')), await subtle.verify(ecdsa, publicKey, bytes(3), utf8('m')), await attempt(() => subtle.sign('ECDSA', privateKey, utf8('m')))] }))`,
  },
  {
    name: "an EC key round-trips through every format",
    code: program`
      const ec = { name: 'ECDSA', namedCurve: 'P-256' };
      const pair = await subtle.generateKey(ec, true, ['sign', 'verify']);
      return each(...['raw', 'spki', 'pkcs8', 'jwk'].flatMap((format) => Object.values(pair).map((key) => async () => { const data = await subtle.exportKey(format, key); return [data.byteLength ?? Object.keys(data), (await subtle.importKey(format, data, ec, true, key.usages)).type] })))`,
  },
  {
    name: "EC points are checked",
    code: program`
      const ec = { name: 'ECDSA', namedCurve: 'P-256' };
      const { publicKey } = await subtle.generateKey(ec, true, ['sign']);
      const [jwk, spki] = [await subtle.exportKey('jwk', publicKey), await subtle.exportKey('spki', publicKey)];
      return each(...[['raw', bytes(65, 4)], ['raw', bytes(3)], ['jwk', { ...jwk, y: jwk.x }], ['jwk', { ...jwk, x: undefined }], ['jwk', { ...jwk, alg: 'ES384' }]].map(([format, data]) => () => subtle.importKey(format, data, ec, true, [])),
        () => subtle.importKey('spki', spki, { ...ec, namedCurve: 'P-384' }, true, []))`,
  },
  {
    name: "ECDH agrees on bits and on a key",
    code: program`
      const make = (namedCurve) => subtle.generateKey({ name: 'ECDH', namedCurve },
        false, ['deriveBits', 'deriveKey']);
      const [a, b, other] = [await make('P-256'), await make('P-256'), await make('P-384')];
      const bits = async (x, peer, length) => hex(await subtle.deriveBits({ name: 'ECDH', public: peer }, x.privateKey, length));
      return each(async () => (await bits(a, b.publicKey, 250)) === (await bits(b, a.publicKey, 250)),
        async () => (await bits(a, b.publicKey, null)).length, async () => (await subtle.deriveKey({ name: 'ECDH', public: b.publicKey }, a.privateKey, 'HKDF', false, ['deriveBits'])).algorithm,
        () => bits(a, b.publicKey, 264), () => bits(a, other.publicKey, 8), () => bits(a, b.privateKey, 8),
        () => bits(a, undefined, 8))`,
  },
  {
    name: "Ed25519 gives a known signature",
    code: program`
      const key = await subtle.importKey('pkcs8', Buffer.from('302e020100300506032b657004220420' + '07'.repeat(32), 'hex'),
        'Ed25519', true, ['sign']);
      const jwk = await subtle.exportKey('jwk', key);
      const open = await subtle.importKey('raw', Buffer.from(jwk.x, 'base64url'),
        'Ed25519', true, ['verify']);
      const signature = await subtle.sign('Ed25519', key, utf8('m'));
      return each(() => [jwk, signature], () => subtle.verify('Ed25519', open, signature, utf8('m')),
        () => subtle.verify('Ed25519', open, bytes(3), utf8('m')), () => subtle.importKey('raw', bytes(3), 'Ed25519', true, []),
        () => subtle.importKey('jwk', { ...jwk, crv: 'Ed448' }, 'Ed25519', true, ['sign']))`,
  },
  {
    name: "Ed25519 under workerd's older name",
    code: program`
      const legacy = { name: 'NODE-ED25519', namedCurve: 'NODE-ED25519' };
      const { publicKey, privateKey } = await subtle.generateKey(legacy, true,
        ['sign', 'verify']);
      return each(() => publicKey.algorithm, async () => subtle.verify(legacy, publicKey, await subtle.sign(legacy, privateKey, bytes(1)), bytes(1)),
        async () => Object.keys(await subtle.exportKey('jwk', publicKey)), () => subtle.generateKey('NODE-ED25519', true, ['sign']))`,
  },
  {
    name: "X25519 agrees on a secret",
    code: program`
      const [a, b] = await Promise.all([1, 2].map(() => subtle.generateKey('X25519', true, ['deriveBits'])));
      const bits = async (x, y) => hex(await subtle.deriveBits({ name: 'X25519', public: y.publicKey }, x.privateKey, 256));
      return [(await bits(a, b)) === (await bits(b, a)), a.publicKey.usages,
        (await subtle.exportKey('raw', a.publicKey)).byteLength]`,
  },
]);

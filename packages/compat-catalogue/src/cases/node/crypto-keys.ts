import { defineCases } from "../../case/case.ts";
import { programWith } from "./preamble.ts";
import { certificatePem, privatePem, spkac } from "./sample-keys.ts";

const program = programWith(
  "c",
  "crypto",
  `const [pem, certificate] = ${JSON.stringify([privatePem, certificatePem])};`,
);

export const cryptoKeys = defineCases("node/crypto", [
  {
    name: "a secret key object",
    code: program`
      const key = c.createSecretKey('6162', 'hex');
      return each(() => [key.type, key.symmetricKeySize, hex(key.export()), key.export({ format: 'jwk' }), key instanceof c.SecretKeyObject],
        () => [key.equals(c.createSecretKey('ab')), key.equals(c.createSecretKey('ac')), String(key)],
        () => key.export({ format: 'pem' }), ...['KeyObject', 'SecretKeyObject', 'PublicKeyObject', 'PrivateKeyObject'].map((name) => () => new c[name]()))`,
  },
  {
    name: "secret keys are generated",
    code: program`
      return each(() => c.generateKeySync('aes', { length: 192 }).symmetricKeySize,
        () => new Promise((r) => c.generateKey('hmac', { length: 100 }, (e, key) => r(key.symmetricKeySize))),
        () => c.generateKeySync('aes', { length: 100 }), () => c.generateKeySync('des', {}))`,
  },
  {
    name: "a private key exports in every encoding",
    code: program`
      const key = c.createPrivateKey(pem);
      return each(() => [key.type, key.asymmetricKeyType, key.asymmetricKeyDetails],
        () => key.export({ format: 'pem', type: 'pkcs1' }), () => hex(key.export({ format: 'der', type: 'pkcs8' })),
        () => key.export({ format: 'jwk' }), () => key.export({ format: 'pem', type: 'sec1' }),
        () => key.export({ format: 'pem' }))`,
  },
  {
    name: "a public key comes from a private one",
    code: program`
      const key = c.createPublicKey(c.createPrivateKey(pem));
      const der = key.export({ format: 'der', type: 'pkcs1' });
      return each(() => key.export({ format: 'pem', type: 'spki' }), () => [c.createPublicKey(pem), c.createPublicKey({ key: der, format: 'der', type: 'pkcs1' }), c.createPublicKey({ key: key.export({ format: 'jwk' }), format: 'jwk' })].map((other) => key.equals(other)),
        () => c.createPublicKey(key))`,
  },
  {
    name: "a passphrase protects a key",
    code: program`
      const locked = c.createPrivateKey(pem).export({ format: 'pem', type: 'pkcs8', cipher: 'aes-256-cbc', passphrase: 'secret' });
      return each(() => locked.split('\n')[0], () => c.createPrivateKey({ key: locked, passphrase: 'secret' }).type,
        () => c.createPrivateKey({ key: locked, passphrase: 'wrong' }), () => c.createPrivateKey(locked))`,
  },
  {
    name: "unreadable keys",
    code: program`
      return each(() => c.createPrivateKey('nope'), () => c.createPublicKey('nope'),
        () => c.createPrivateKey(), () => c.createPublicKey({}), () => c.createPublicKey({ key: { kty: 'oct' }, format: 'jwk' }),
        () => c.createPrivateKey({ key: pem, format: 'text' }))`,
  },
  {
    name: "key pairs of each type",
    code: program`
      return each(...[['rsa', { modulusLength: 512 }], ['ec', { namedCurve: 'P-256' }], ['ec', { namedCurve: 'secp384r1' }], ['ed25519'], ['x25519']].map((args) => () => { const { publicKey, privateKey } = c.generateKeyPairSync(...args); return [publicKey.asymmetricKeyType, privateKey.asymmetricKeyDetails, Object.keys(privateKey.export({ format: 'jwk' }))] }),
        () => c.generateKeyPairSync('dsa', {}), () => c.generateKeyPairSync('ec', { namedCurve: 'secp256k1' }),
        () => c.generateKeyPairSync('rsa'))`,
  },
  {
    name: "generateKeyPair encodes its keys and can be promisified",
    code: program`
      const { promisify } = await import('node:util');
      const pair = await promisify(c.generateKeyPair)('ec', { namedCurve: 'P-256', publicKeyEncoding: { type: 'spki', format: 'der' }, privateKeyEncoding: { type: 'sec1', format: 'pem' } });
      return [pair.publicKey.length, pair.privateKey.split('\n')[0], await attempt(() => promisify(c.generateKeyPair)('nope', {}))]`,
  },
  {
    name: "key objects and web keys convert",
    code: program`
      const web = c.createPrivateKey(pem).toCryptoKey({ name: 'RSA-PSS', hash: 'SHA-256' },
        true, ['sign']);
      return [{ ...web }, c.KeyObject.from(web).equals(c.createPrivateKey(pem)),
        await attempt(() => c.KeyObject.from({}))]`,
  },
  {
    name: "a key that is not extractable stays so as a key object",
    code: program`
      const web = await crypto.subtle.importKey('raw', utf8('k'), { name: 'HMAC', hash: 'SHA-1' },
        false, ['sign']);
      const key = c.KeyObject.from(web);
      return each(() => key.export(), () => key.export({ format: 'jwk' }), () => key.equals(c.createSecretKey('k')),
        () => key.toCryptoKey({ name: 'HMAC', hash: 'SHA-1' }, true, ['sign']),
        () => c.hkdfSync('sha1', key, '', '', 4))`,
  },
  {
    name: "an RSA signature is the same however it is made",
    code: program`
      const signature = c.sign('sha256', Buffer.from('ab'), pem);
      const signer = new c.Sign('RSA-SHA256');
      signer.write('a');
      return [hex(signature), signer.update('b').sign({ key: pem }, 'hex') === hex(signature),
        c.createSign('sha256').update('ab').sign(c.createPrivateKey(pem)).equals(signature)]`,
  },
  {
    name: "verifying",
    code: program`
      const signature = c.createSign('sha1').update('a').sign(pem, 'base64');
      const key = c.createPublicKey(pem);
      return [c.createVerify('sha1').update('a').verify(key, signature, 'base64'),
        new c.Verify('sha1').update('b').verify(pem, signature, 'base64'), c.verify('sha1', utf8('a'), key, Buffer.from(signature, 'base64')),
        c.verify('sha1', utf8('a'), key, utf8('short'))]`,
  },
  {
    name: "PSS padding is honoured by Sign and Verify, and ignored by sign and verify",
    code: program`
      const options = { key: pem, padding: c.constants.RSA_PKCS1_PSS_PADDING,
        saltLength: 0 };
      const signature = c.createSign('sha256').update('a').sign(options);
      return [hex(signature), c.createVerify('sha256').update('a').verify(options, signature),
        c.verify('sha256', utf8('a'), options, signature), hex(c.sign('sha256', utf8('a'), options))]`,
  },
  {
    name: "elliptic signatures, with callbacks",
    code: program`
      const ed = c.generateKeyPairSync('ed25519');
      const ec = c.generateKeyPairSync('ec', { namedCurve: 'P-256', privateKeyEncoding: { type: 'pkcs8', format: 'pem' } });
      const options = { key: ec.privateKey, dsaEncoding: 'ieee-p1363' };
      const raw = c.sign('sha256', utf8('a'), options);
      return [raw.length, c.verify('sha256', utf8('a'), options, raw), await new Promise((r) => c.sign(null, utf8('a'), ed.privateKey, (e, signature) => c.verify(null, utf8('a'), ed.publicKey, signature, (e, is) => r(is))))]`,
  },
  {
    name: "signing refuses the wrong key or hash",
    code: program`
      const { publicKey, privateKey } = c.generateKeyPairSync('ed25519');
      const used = c.createSign('sha1');
      used.sign(pem);
      return each(() => c.sign('sha256', utf8('a'), privateKey), () => c.sign(null, utf8('a'), pem),
        () => c.sign(null, utf8('a'), publicKey), () => c.sign(null, 'a', privateKey),
        () => c.sign('sha1', utf8('a')), () => c.createSign('nope'), () => used.sign(pem),
        () => c.sign('sha1', utf8('a'), { key: c.createPrivateKey(pem) }))`,
  },
  {
    name: "RSA encryption in both directions",
    code: program`
      const oaep = { key: pem, padding: c.constants.RSA_PKCS1_OAEP_PADDING, oaepLabel: 'label' };
      return each(() => \`\${c.privateDecrypt(pem, c.publicEncrypt(pem, 'a'))}\`,
        () => \`\${c.privateDecrypt(oaep, c.publicEncrypt(oaep, 'b'))}\`, () => [hex(c.privateEncrypt(pem, 'c')), \`\${c.publicDecrypt(pem, c.privateEncrypt(pem, 'c'))}\`],
        () => c.privateDecrypt(pem, Buffer.alloc(128, 1)), () => c.publicEncrypt(pem, Buffer.alloc(200)),
        () => c.publicEncrypt(c.createPrivateKey(pem), 'a'), () => c.publicEncrypt())`,
  },
  {
    name: "ECDH agrees on a secret",
    code: program`
      const [a, b] = [c.createECDH('prime256v1'), new c.ECDH('prime256v1')];
      a.setPrivateKey('01'.repeat(32), 'hex');
      const theirs = b.generateKeys('base64', 'compressed');
      return each(() => [a.getPrivateKey('hex'), a.getPublicKey('hex'), a.computeSecret(theirs, 'base64').equals(b.computeSecret(a.getPublicKey()))],
        () => c.ECDH.convertKey(a.getPublicKey(), 'prime256v1', undefined, 'hex', 'compressed'),
        () => a.computeSecret(Buffer.alloc(65, 4)), () => c.createECDH('P-256'),
        () => c.createECDH('secp256k1'), () => c.createECDH('secp384r1').getPublicKey())`,
  },
  {
    name: "diffieHellman agrees from key objects",
    code: program`
      const [a, b, other] = [c.generateKeyPairSync('x25519'), c.generateKeyPairSync('x25519'),
        c.generateKeyPairSync('ed25519')];
      const agree = (x, y) => c.diffieHellman({ privateKey: x.privateKey, publicKey: y.publicKey });
      return each(() => agree(a, b).equals(agree(b, a)), () => agree(a, other),
        () => agree(a, {}))`,
  },
  {
    name: "a named Diffie-Hellman group",
    code: program`
      const [a, b] = [c.getDiffieHellman('modp14'), new c.DiffieHellmanGroup('modp14')];
      const before = await attempt(() => a.getPublicKey());
      a.generateKeys();
      b.generateKeys();
      return each(() => [before, a.getPrime('hex').slice(0, 40), hex(a.getGenerator()), a.verifyError, a.getPrivateKey().length > 0],
        () => a.computeSecret(b.getPublicKey()).equals(b.computeSecret(a.getPublicKey('hex'), 'hex')),
        () => a.computeSecret(Buffer.of(1)), () => c.createDiffieHellmanGroup('modp1'))`,
  },
  {
    name: "Diffie-Hellman with a prime of the program's",
    code: program`
      const prime = c.createDiffieHellman(64).getPrime();
      const a = new c.DiffieHellman('e681086a60bf9733', 'hex', 5);
      a.setPrivateKey('1234', 'hex');
      const own = a.generateKeys('hex');
      a.setPublicKey('07', 'hex');
      return [prime.length, own, a.getPublicKey('hex'), a.computeSecret('09', 'hex', 'hex'),
        a.getGenerator('hex')]`,
  },
  {
    name: "a certificate's fields",
    code: program`
      const x = new c.X509Certificate(certificate);
      return [['subject', 'subjectAltName', 'issuer', 'issuerCertificate', 'infoAccess', 'validFrom', 'validTo', 'fingerprint', 'fingerprint256', 'fingerprint512', 'keyUsage', 'serialNumber', 'ca'].map((name) => x[name]),
        x.raw.length, x.toString(), x.toJSON()]`,
  },
  {
    name: "a certificate's legacy form",
    code: program`
      return Object.entries(new c.X509Certificate(certificate).toLegacyObject()).map(([name, value]) => \`\${name} \${JSON.stringify(value)}\`)`,
  },
  {
    name: "a certificate answers questions",
    code: program`
      const x = new c.X509Certificate(new c.X509Certificate(certificate).raw);
      return each(() => [x.checkHost('a.example.test'), x.checkHost('a.example.test', { wildcards: false }), x.checkEmail('a@example.test'), x.checkIP('192.0.2.1'), x.checkIP('192.0.2.2')],
        () => [x.checkIssued(x), x.checkPrivateKey(c.createPrivateKey(pem)), x.verify(x.publicKey)],
        () => x.checkPrivateKey(c.KeyObject.from(c.createPrivateKey(pem).toCryptoKey({ name: 'RSA-PSS', hash: 'SHA-1' }, true, ['sign']))),
        () => x.verify(c.createPrivateKey(pem)), () => new c.X509Certificate('nope'))`,
  },
  {
    name: "a signed public key and challenge",
    code: program`
      const request = '${spkac}';
      return each(() => [\`\${c.Certificate.exportChallenge(request)}\`, \`\${new c.Certificate().exportPublicKey(request)}\`],
        () => c.Certificate.verifySpkac(request), () => c.Certificate.exportChallenge('nope').length)`,
  },
]);

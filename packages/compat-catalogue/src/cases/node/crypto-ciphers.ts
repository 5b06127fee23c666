import { defineCases } from "../../case/case.ts";
import { programWith } from "./preamble.ts";

const program = programWith(
  "c",
  "crypto",
  `const [key, iv] = [Buffer.alloc(16, 1), Buffer.alloc(12, 2)];
  const whole = (cipher, data) => Buffer.concat([cipher.update(data), cipher.final()]);`,
);

export const cryptoCiphers = defineCases("node/crypto", [
  {
    name: "every block and stream cipher round-trips",
    code: program`
      const names = [...new Set(c.getCiphers())].filter((name) => /^(aes-\d+-(cbc|ctr|ecb|ofb)$|des|rc4)/.test(name));
      return each(...names.map((name) => () => { const { keyLength, ivLength } = c.getCipherInfo(name); const args = [name, Buffer.alloc(keyLength, 'a secret key'), ivLength ? Buffer.alloc(ivLength, 2) : null]; const sealed = whole(c.createCipheriv(...args), Buffer.from('a message of some length')); return [name, hex(sealed), \`\${whole(c.createDecipheriv(...args), sealed)}\`] }))`,
  },
  {
    name: "the table of ciphers",
    code: program`
      return [[...new Set(c.getCiphers())].sort().map((name) => c.getCipherInfo(name)),
        c.getCipherInfo(419), c.getCipherInfo('nope'), c.getCipherInfo('aes-128-cbc', { keyLength: 3 })]`,
  },
  {
    name: "text goes in and out in encodings",
    code: program`
      const e = new c.Cipheriv('aes-128-cbc', key, key);
      const sealed = e.update('héllo, a longer text', 'utf8', 'hex') + e.final('hex');
      const d = new c.Decipheriv('aes-128-cbc', c.createSecretKey(key), key);
      return each(() => [sealed, d.update(sealed, 'hex', 'utf8') + d.final('utf8')],
        () => c.createCipheriv('aes-128-cbc', key, key).update('no encoding'),
        () => c.createCipheriv('aes-128-cbc', key, key).update(1))`,
  },
  {
    name: "GCM authenticates the message and its header",
    code: program`
      const e = c.createCipheriv('aes-128-gcm', key, iv).setAAD(Buffer.from('header'));
      const [sealed, tag] = [whole(e, Buffer.from('secret')), e.getAuthTag()];
      const open = (header, tag) => \`\${whole(c.createDecipheriv('aes-128-gcm', key, iv).setAAD(header).setAuthTag(tag), sealed)}\`;
      return each(() => [hex(sealed), hex(tag), hex(e.getAuthTag())], () => open('header', tag),
        () => open('other', tag), () => open('header', tag.subarray(0, 12)),
        () => open('header', Buffer.alloc(3)))`,
  },
  {
    name: "the tag has its place in the order of calls",
    code: program`
      return each(() => c.createCipheriv('aes-128-gcm', key, iv).getAuthTag(),
        () => c.createDecipheriv('aes-128-gcm', key, iv).final(), () => c.createDecipheriv('aes-128-gcm', key, iv).setAuthTag(key).setAuthTag(key),
        () => c.createDecipheriv('aes-128-gcm', key, iv).setAuthTag('text'), () => c.createCipheriv('aes-128-cbc', key, key).setAAD(key))`,
  },
  {
    name: "ChaCha20-Poly1305 takes one update",
    code: program`
      const args = ['chacha20-poly1305', Buffer.alloc(32, 1), iv];
      const e = c.createCipheriv(...args);
      const [sealed, tag] = [whole(e, key), e.getAuthTag()];
      const twice = c.createCipheriv(...args);
      return each(() => [hex(sealed), hex(tag), hex(whole(c.createDecipheriv(...args).setAuthTag(tag), sealed))],
        () => [twice.update(key), twice.update(key)], () => whole(c.createDecipheriv(...args).setAuthTag(key), sealed))`,
  },
  {
    name: "padding can be turned off",
    code: program`
      const cipher = (create) => create('aes-128-cbc', key, key).setAutoPadding(false);
      return each(() => hex(whole(cipher(c.createCipheriv), key)), () => hex(whole(cipher(c.createDecipheriv), key)),
        () => whole(cipher(c.createCipheriv), iv), () => whole(c.createDecipheriv('aes-128-cbc', key, key), key))`,
  },
  {
    name: "a wrong name, key or IV",
    code: program`
      const done = c.createCipheriv('aes-128-ctr', key, key);
      done.final();
      return each(() => c.createCipheriv('aes256', key, key), () => c.createCipheriv('aes-256-cbc', key, key),
        () => c.createCipheriv('aes-128-cbc', key, iv), () => c.createCipheriv('aes-128-cbc', 1, iv),
        () => c.createCipheriv('aes-128-cbc', key), () => done.final())`,
  },
  {
    name: "a cipher is a stream",
    code: program`
      const args = ['aes-128-cbc', key, key];
      return \`\${Buffer.concat(await c.createCipheriv(...args).end('streamed').pipe(c.createDecipheriv(...args)).toArray())}\``,
  },
  {
    name: "a bad IV is reported ahead of a bad key",
    code: program`
      return each(...['aes-256-cbc', 'aes-256-gcm', 'aes-256-ecb', 'chacha20-poly1305'].flatMap((name) =>
        [0, 12, 16].map((length) => () => c.createCipheriv(name, 'short', Buffer.alloc(length)))))`,
  },
]);

import { defineCases } from "../../case/case.ts";
import { programAfter } from "../node/preamble.ts";

const program = programAfter("");

export const libraries = defineCases("bridges/libraries", [
  {
    name: "jose signs and verifies a JWT",
    code: program`
      const jose = await import('jose.js');
      const secret = utf8('a secret of at least thirty-two bytes');
      const jwt = await new jose.SignJWT({ role: 'admin' }).setProtectedHeader({ alg: 'HS256' }).setIssuedAt(1e9).setExpirationTime(4e9).sign(secret);
      return each(() => jwt, async () => (await jose.jwtVerify(jwt, secret)).payload,
        () => jose.jwtVerify(jwt, utf8('another')))`,
    libraries: { "jose.js": 'export * from "jose"' },
  },
  {
    name: "jose signs with each kind of key pair",
    code: program`
      const jose = await import('jose.js');
      return Promise.all(['RS256', 'PS256', 'ES256', 'ES512', 'EdDSA'].map(async (alg) => { const { publicKey, privateKey } = await jose.generateKeyPair(alg, { extractable: true }); const jws = await new jose.CompactSign(utf8('m')).setProtectedHeader({ alg }).sign(await jose.importPKCS8(await jose.exportPKCS8(privateKey), alg)); const keys = jose.createLocalJWKSet({ keys: [await jose.exportJWK(publicKey)] }); return (await jose.compactVerify(jws, keys)).payload }))`,
    libraries: { "jose.js": 'export * from "jose"' },
  },
  {
    name: "jose encrypts with each kind of key management",
    code: program`
      const jose = await import('jose.js');
      return Promise.all([['dir', 'A256GCM'], ['A256KW', 'A128CBC-HS256'], ['PBES2-HS256+A128KW', 'A128GCM'], ['ECDH-ES+A128KW', 'A256GCM'], ['RSA-OAEP-256', 'A256CBC-HS512']].map(async ([alg, enc]) => { const secret = new Uint8Array(32); const { publicKey = secret, privateKey = secret } = /^(EC|RSA)/.test(alg) ? await jose.generateKeyPair(alg) : {}; const jwe = await new jose.CompactEncrypt(utf8('m')).setProtectedHeader({ alg, enc }).encrypt(publicKey); return (await jose.compactDecrypt(jwe, privateKey, { keyManagementAlgorithms: [alg] })).plaintext }))`,
    libraries: { "jose.js": 'export * from "jose"' },
  },
  {
    name: "zod parses and explains",
    code: program`
      const { z } = await import('zod.js');
      const schema = z.object({ site: z.url(), mail: z.email(), data: z.base64(), age: z.coerce.number().int().min(18), tags: z.array(z.string()).default([]) });
      return [schema.parse({ site: 'https://a.test', mail: 'a@b.test', data: 'YQ==', age: '30' }),
        schema.safeParse({ site: 'nope', mail: 1, data: '*', age: 3 }).error.message,
        z.toJSONSchema(schema)]`,
    libraries: { "zod.js": 'export * from "zod"' },
  },
  {
    name: "papaparse reads and writes CSV",
    code: program`
      const { default: Papa } = await import('papaparse.js');
      const parsed = Papa.parse('\ufeffname;n\r\n"Zoë; ""Z""";1.5\r\nshort\r\n',
        { header: true, dynamicTyping: true, skipEmptyLines: true, delimiter: ';' });
      return [parsed.data, parsed.errors, Papa.unparse(parsed.data)]`,
    libraries: { "papaparse.js": 'export { default } from "papaparse"' },
  },
  {
    name: "date-fns computes and formats dates",
    code: program`
      const d = await import('date-fns.js');
      const start = d.parseISO('2024-01-31T10:00:00+02:00');
      const end = d.add(start, { months: 1, hours: 20 });
      return [d.format(end, 'PPPPpp xxx'), d.differenceInBusinessDays(end, start),
        d.formatDistance(end, start), d.eachWeekOfInterval({ start, end }), d.intlFormat(end)]`,
    libraries: { "date-fns.js": 'export * from "date-fns"' },
  },
  {
    name: "ky sends JSON and parameters through its hooks",
    code: program`
      const { default: ky } = await import('ky.js');
      const api = ky.create({ headers: { 'x-client': 'ky' }, hooks: { beforeRequest: [(first) => void (first.request ?? first).headers.set('x-hook', '1')] } });
      return [await api.get('https://api.example.test/json', { searchParams: { q: 'a b' } }).json(),
        await api.post('https://api.example.test/echo', { json: { n: 1 } }).json()]`,
    libraries: { "ky.js": 'export { default } from "ky"' },
    network: true,
  },
  {
    name: "ky retries, reports a status and times out",
    code: program`
      const { default: ky } = await import('ky.js');
      const retry = { limit: 1, delay: () => 1 };
      return each(() => ky('https://api.example.test/status?code=503', { retry }),
        () => ky('https://api.example.test/missing').text(), () => ky('https://api.example.test/slow', { timeout: 20, retry: 0 }))`,
    libraries: { "ky.js": 'export { default } from "ky"' },
    network: true,
  },
]);

import { defineCases } from "../../case/case.ts";
import { programWith } from "./preamble.ts";

const program = programWith(
  "zlib",
  "zlib",
  `const text = 'the quick brown fox, '.repeat(20);
  const pairs = [['gzip', 'gunzip'], ['deflate', 'inflate'], ['deflateRaw', 'inflateRaw'], ['gzip', 'unzip'],
    ['brotliCompress', 'brotliDecompress'], ['zstdCompress', 'zstdDecompress']];`,
);

export const zlib = defineCases("node/zlib", [
  {
    name: "each format gives the same bytes",
    code: program`
      return ['gzip', 'deflate', 'deflateRaw', 'brotliCompress', 'zstdCompress'].map((name) => hex(zlib[name + 'Sync'](text)))`,
  },
  {
    name: "synchronous functions round-trip",
    code: program`
      return pairs.map(([pack, unpack]) => zlib[unpack + 'Sync'](zlib[pack + 'Sync'](text)).toString() === text)`,
  },
  {
    name: "callback functions round-trip",
    code: program`
      const call = (name, data) => new Promise((resolve, reject) => zlib[name](data, (e, out) => (e ? reject(e) : resolve(out))));
      return each(...pairs.map(([pack, unpack]) => async () => (await call(unpack, await call(pack, text))).toString() === text))`,
  },
  {
    name: "streams round-trip",
    code: program`
      const create = (name) => zlib['create' + name[0].toUpperCase() + name.slice(1)]();
      return each(...pairs.map(([pack, unpack]) => async () => Buffer.concat(await create(pack).end(text).pipe(create(unpack)).toArray()).toString() === text))`,
  },
  {
    name: "the classes are transforms",
    code: program`
      const { Transform } = await import('node:stream');
      return Object.keys(zlib).filter((name) => /^[A-Z][a-z]/.test(name)).map((name) => { const z = new zlib[name](); return [name, z instanceof Transform, z.constructor.name, typeof z.params] })`,
  },
  {
    name: "megabytes pass through a callback",
    code: program`
      const { promisify } = await import('node:util');
      const data = Buffer.alloc(5e6, text);
      return (await promisify(zlib.gunzip)(await promisify(zlib.gzip)(data, { level: 1 }))).equals(data)`,
  },
  {
    name: "a stream gives its output in chunks",
    code: program`
      const z = zlib.createGunzip({ chunkSize: 1024 });
      const sizes = [];
      z.on('data', (chunk) => sizes.push(chunk.length)).end(zlib.gzipSync(Buffer.alloc(2500)));
      await new Promise((r) => z.on('end', r));
      return [sizes, z.bytesWritten, z.bytesRead]`,
  },
  {
    name: "level, strategy and parameters shape the output",
    code: program`
      const { BROTLI_PARAM_QUALITY, ZSTD_c_checksumFlag } = zlib.constants;
      return [zlib.deflateSync(text, { level: 0 }).length, hex(zlib.deflateSync(text, { level: 9, strategy: zlib.Z_RLE, windowBits: 10, memLevel: 2 }).subarray(0, 2)),
        hex(zlib.brotliCompressSync(text, { params: { [BROTLI_PARAM_QUALITY]: 4 } })),
        hex(zlib.zstdCompressSync(text, { params: { [ZSTD_c_checksumFlag]: true } }))]`,
  },
  {
    name: "a dictionary is needed on both sides",
    code: program`
      const dictionary = Buffer.from(text);
      const packed = zlib.deflateSync(text, { dictionary });
      return each(() => zlib.inflateSync(packed, { dictionary }).length, () => zlib.inflateSync(packed),
        () => zlib.inflateSync(packed, { dictionary: Buffer.from('other') }))`,
  },
  {
    name: "corrupt input",
    code: program`
      return each(...['gunzip', 'inflate', 'inflateRaw', 'unzip', 'brotliDecompress', 'zstdDecompress'].map((name) => () => zlib[name + 'Sync']('abcdefg\xff')))`,
  },
  {
    name: "truncated input",
    code: program`
      return each(...pairs.map(([pack, unpack]) => () => zlib[unpack + 'Sync'](zlib[pack + 'Sync'](text).subarray(0, 14)).length),
        () => zlib.gunzipSync(''))`,
  },
  {
    name: "a wrong checksum reaches the callback",
    code: program`
      const packed = zlib.gzipSync(text);
      packed[packed.length - 5] ^= 1;
      return new Promise((r) => zlib.gunzip(packed, (e) => r([e.message, { ...e }])))`,
  },
  {
    name: "a stream reports corrupt and truncated input",
    code: program`
      return each(() => zlib.createGunzip().end('not gzip').toArray(), () => zlib.createInflate().end(zlib.deflateSync(text).subarray(0, 9)).toArray(),
        () => zlib.createBrotliDecompress().end('abcdefg').toArray())`,
  },
  {
    name: "gzip members are joined and padding is ignored",
    code: program`
      const one = zlib.gzipSync('a');
      return each(() => \`\${zlib.gunzipSync(Buffer.concat([one, one, Buffer.alloc(4)]))}\`,
        () => \`\${zlib.inflateSync(Buffer.concat([zlib.deflateSync('b'), Buffer.from('junk')]))}\`,
        async () => \`\${await zlib.createInflate().end(Buffer.concat([zlib.deflateSync('c'), Buffer.from('junk')])).toArray()}\`)`,
  },
  {
    name: "finishFlush accepts an unfinished stream",
    code: program`
      return \`\${zlib.inflateSync(zlib.deflateSync('partial').subarray(0, 8), { finishFlush: zlib.Z_SYNC_FLUSH })}\``,
  },
  {
    name: "maxOutputLength stops a bomb",
    code: program`
      const bomb = zlib.gzipSync(Buffer.alloc(4e6));
      return each(() => zlib.gunzipSync(bomb, { maxOutputLength: 100 }), () => new Promise((_, reject) => zlib.gunzip(bomb, { maxOutputLength: 2e6 }, reject)))`,
  },
  {
    name: "flush makes the input so far readable",
    code: program`
      const z = zlib.createDeflateRaw();
      z.write('abc');
      await new Promise((r) => z.flush(zlib.Z_SYNC_FLUSH, r));
      const first = hex(z.read());
      await new Promise((r) => z.params(0, 0, r));
      return [first.slice(-8), \`\${zlib.inflateRawSync(Buffer.concat([Buffer.from(first, 'hex'), ...(await z.end('def').toArray())]))}\`]`,
  },
  {
    name: "reset and close",
    code: program`
      const z = zlib.createDeflate();
      z.reset();
      const packed = Buffer.concat(await z.end('a').toArray());
      const other = zlib.createGzip();
      other.close();
      return [hex(packed), other.destroyed]`,
  },
  {
    name: "info gives the engine too",
    code: program`
      const { buffer, engine } = zlib.gunzipSync(zlib.gzipSync('abc'), { info: true });
      return [\`\${buffer}\`, engine instanceof zlib.Gunzip, engine.bytesWritten]`,
  },
  {
    name: "bad arguments",
    code: program`
      return each(() => zlib.gzipSync(1), () => zlib.gzip('a'), () => zlib.createGzip({ level: 20 }),
        () => zlib.createGzip({ chunkSize: 1 }), () => zlib.createDeflate({ dictionary: 'a' }),
        () => zlib.createBrotliCompress({ params: { 99: 1 } }), () => attempt(() => zlib.gzipSync('a', { level: 20 })))`,
  },
  {
    name: "crc32 continues from a value",
    code: program`
      return each(() => [zlib.crc32('hello'), zlib.crc32(Buffer.from('lo'), zlib.crc32('hel')), zlib.crc32('', 5)],
        () => zlib.crc32(1), () => zlib.crc32('a', -1))`,
  },
  {
    name: "constants and codes",
    code: program`return [Object.entries(zlib.constants).sort(), Object.entries(zlib.codes).sort()]`,
  },
  {
    name: "an encoding in place of the options is refused",
    code: program`
      return each(() => zlib.gzipSync('a', 'utf8'), () => zlib.brotliCompressSync('a', 9), () => zlib.zstdDecompressSync('a', 9))`,
  },
]);

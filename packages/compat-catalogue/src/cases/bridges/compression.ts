import { defineCases } from "../../case/case.ts";
import { programAfter } from "../node/preamble.ts";

const program = programAfter(`const zlib = await import('node:zlib');
  const through = (data, stream) => new Response(new Blob([data]).stream().pipeThrough(stream)).bytes();
  const feed = (stream, ...chunks) => {
    const writer = stream.writable.getWriter();
    const writes = chunks.map((chunk) => () => writer.write(chunk));
    return each(...writes, () => writer.close(), () => new Response(stream.readable).text());
  };`);

export const compression = defineCases("bridges/compression", [
  {
    name: "each format gives the same bytes",
    code: program`
      return Promise.all(['gzip', 'deflate', 'deflate-raw', 'brotli'].map((format) => through('hello '.repeat(50), new CompressionStream(format))))`,
  },
  {
    name: "each format round-trips megabytes",
    code: program`
      const data = Buffer.alloc(3e6, 'a line of text\n');
      return each(...['gzip', 'deflate', 'deflate-raw'].map((format) => async () => data.equals(await through(await through(data, new CompressionStream(format)), new DecompressionStream(format)))))`,
  },
  {
    name: "brotli round-trips",
    code: program`
      return new TextDecoder().decode(await through(await through('héllo', new CompressionStream('brotli')), new DecompressionStream('brotli')))`,
  },
  {
    name: "everything may be written before anything is read",
    code: program`
      const stream = new DecompressionStream('gzip');
      const writer = stream.writable.getWriter();
      await writer.write(zlib.gzipSync(Buffer.alloc(2e7)));
      await writer.close();
      let length = 0;
      for await (const chunk of stream.readable) length += chunk.length;
      return length`,
  },
  {
    name: "output arrives before the input ends",
    code: program`
      const stream = new DecompressionStream('deflate');
      await stream.writable.getWriter().write(zlib.deflateSync('early').subarray(0, -4));
      return (await stream.readable.getReader().read()).value`,
  },
  {
    name: "input may come a byte at a time",
    code: program`
      return feed(new DecompressionStream('gzip'), ...Array.from(zlib.gzipSync('abc'), (byte) => Uint8Array.of(byte)))`,
  },
  {
    name: "a gzip header's optional fields are skipped",
    code: program`
      const plain = zlib.gzipSync('abc');
      const header = Buffer.concat([plain.subarray(0, 3), Buffer.of(0x1e), plain.subarray(4, 10), Buffer.from('\x02\x00xyname\0comment\0')]);
      const check = Buffer.from(Uint16Array.of(zlib.crc32(header)).buffer);
      return [await feed(new DecompressionStream('gzip'), header, check, plain.subarray(10)),
        await feed(new DecompressionStream('gzip'), Buffer.concat([header, Buffer.of(0, 0), plain.subarray(10)]))]`,
  },
  {
    name: "chunks are 4,096 bytes",
    code: program`
      const stream = new DecompressionStream('gzip');
      const writer = stream.writable.getWriter();
      await writer.write(zlib.gzipSync(Buffer.alloc(9000)));
      await writer.close();
      return (await Array.fromAsync(stream.readable)).map((chunk) => chunk.length)`,
  },
  {
    name: "empty input compresses but does not decompress",
    code: program`
      return [await through('', new CompressionStream('gzip')), await feed(new DecompressionStream('gzip')),
        await feed(new DecompressionStream('deflate'))]`,
  },
  {
    name: "corrupt input",
    code: program`
      return Promise.all(['gzip', 'deflate', 'deflate-raw', 'brotli'].map((format) => attempt(() => through('abcdefg\xff', new DecompressionStream(format)))))`,
  },
  {
    name: "a wrong checksum or length",
    code: program`
      return Promise.all([5, 1].map((back) => { const packed = zlib.gzipSync('abc'); packed[packed.length - back] ^= 1; return feed(new DecompressionStream('gzip'), packed) }))`,
  },
  {
    name: "truncated input fails at the close",
    code: program`
      return Promise.all([['gzip', zlib.gzipSync], ['deflate', zlib.deflateSync], ['brotli', zlib.brotliCompressSync]].map(([format, pack]) => feed(new DecompressionStream(format), pack('some text').subarray(0, -1))))`,
  },
  {
    name: "trailing bytes are refused",
    code: program`
      return Promise.all([['gzip', zlib.gzipSync], ['deflate', zlib.deflateSync], ['deflate-raw', zlib.deflateRawSync], ['brotli', zlib.brotliCompressSync]].flatMap(([format, pack]) => [feed(new DecompressionStream(format), pack('a'), Uint8Array.of(0)), feed(new DecompressionStream(format), Buffer.concat([pack('a'), pack('b')]))]))`,
  },
  {
    name: "text is taken and other values are not",
    code: program`
      const stream = new CompressionStream('gzip');
      const writer = stream.writable.getWriter();
      const refused = await attempt(() => writer.write(1));
      await writer.write('text');
      await writer.close();
      return [refused, \`\${zlib.gunzipSync(await new Response(stream.readable).bytes())}\`]`,
  },
  {
    name: "cancelling the reader fails the writer",
    code: program`
      const stream = new CompressionStream('gzip');
      await stream.readable.cancel(new Error('enough'));
      return attempt(() => stream.writable.getWriter().write('a'))`,
  },
  {
    name: "aborting the writer fails the reader",
    code: program`
      const stream = new CompressionStream('gzip');
      const read = attempt(() => stream.readable.getReader().read());
      await stream.writable.abort(new Error('stop'));
      return read`,
  },
  {
    name: "the format is checked",
    code: program`
      return each(() => new CompressionStream('zstd'), () => new DecompressionStream('GZIP'),
        () => new CompressionStream(), () => new CompressionStream('gzip') instanceof TransformStream)`,
  },
]);

import { defineCases } from "../../case/case.ts";
import { programAfter } from "./preamble.ts";

const program = programAfter("");

export const buffer = defineCases("node/buffer", [
  {
    name: "text round-trips through every encoding",
    code: program`
      return ['utf8', 'UTF-8', 'utf16le', 'ucs-2', 'latin1', 'binary', 'ascii',
        'base64', 'base64url', 'hex'].map((name) => [Buffer.from('Zoë €😀?>').toString(name), Buffer.from('5a6f', name).toString('hex')])`,
  },
  {
    name: "base64 decoding is lenient",
    code: program`
      return ['YQ==YQ==', 'Y Q\n=', 'Y*Q-_+/', 'Y', 'YWJj=ZA', 'YWI', '', '===='].map((text) => Buffer.from(text, 'base64').toString('hex'))`,
  },
  {
    name: "base64url has no padding",
    code: program`
      return [1, 2, 3, 4].map((n) => [Buffer.alloc(n, 0xfb).toString('base64url'), Buffer.alloc(n, 0xfb).toString('base64')])`,
  },
  {
    name: "hex stops at the first bad pair",
    code: program`return ['abxz', 'abc', 'ABCDEF', 'g0'].map((text) => [...Buffer.from(text, 'hex')])`,
  },
  {
    name: "invalid UTF-8 is replaced and a byte order mark is kept",
    code: program`
      return [Buffer.from([0xef, 0xbb, 0xbf, 0xf0, 0x9f, 0x41, 0xed, 0xa0, 0x80, 0xff]).toString(),
        hex(Buffer.from('a\ud800b'))]`,
  },
  {
    name: "a megabyte survives base64 and hex",
    code: program`
      const bytes = Buffer.alloc(2 ** 20 + 1, 'pattern é');
      return ['base64', 'hex', 'latin1'].map((name) => Buffer.from(bytes.toString(name), name).equals(bytes))`,
  },
  {
    name: "from takes arrays, views, boxed text and its own JSON",
    code: program`
      return [[257, -1, '3', NaN], new Uint16Array([1, 256]), new String('ab'),
        { length: 2, 0: 7 }, { length: '2' }, Buffer.from('x').toJSON(), { [Symbol.toPrimitive]: () => 'p' },
        new DataView(new ArrayBuffer(2))].map((value) => hex(Buffer.from(value)))`,
  },
  {
    name: "from shares an ArrayBuffer and copies a view",
    code: program`
      const memory = new Uint8Array([1, 2, 3, 4]);
      const shared = Buffer.from(memory.buffer, 1, 2);
      const copy = Buffer.from(memory);
      memory[1] = 9;
      return [hex(shared), hex(copy), shared.offset, shared.parent === memory.buffer]`,
  },
  {
    name: "from refuses what it cannot convert",
    code: program`
      return each(() => Buffer.from(1), () => Buffer.from(), () => Buffer.from({}),
        () => Buffer.from(null), () => Buffer.from('a', 'utf9'), () => Buffer.from(new ArrayBuffer(1), 2),
        () => Buffer.from(new ArrayBuffer(1), 0, 2))`,
  },
  {
    name: "each buffer has memory of its own",
    code: program`
      return [Buffer.from('abc'), Buffer.allocUnsafe(5), Buffer.allocUnsafeSlow(2),
        Buffer.from('YQ==', 'base64'), Buffer.of(1, 2)].map((b) => [b.byteOffset, b.buffer.byteLength, Buffer.poolSize])`,
  },
  {
    name: "alloc fills with numbers, text and bytes",
    code: program`
      return [Buffer.alloc(5, 'ab'), Buffer.alloc(3, 257), Buffer.alloc(5, 'YWI=', 'base64'),
        Buffer.alloc(3, new Uint8Array([1, 2])), Buffer.alloc(2, ''), Buffer.alloc(2.7)].map(hex)`,
  },
  {
    name: "alloc refuses a bad size",
    code: program`
      return each(() => Buffer.alloc('1'), () => Buffer.alloc(-1), () => Buffer.alloc(NaN),
        () => Buffer.alloc(2 ** 33), () => Buffer.alloc(3, 'zz', 'hex'))`,
  },
  {
    name: "the constructor works with and without new",
    code: program`
      return each(() => hex(new Buffer('a')), () => hex(Buffer(2)), () => Buffer(2, 'utf8'),
        () => Buffer.from('a') instanceof Uint8Array, () => Buffer.isBuffer(new Uint8Array()),
        () => Buffer.from('a').constructor.name)`,
  },
  {
    name: "concat joins, cuts and pads",
    code: program`
      const parts = [Buffer.from('ab'), new Uint8Array([99])];
      return each(() => hex(Buffer.concat(parts)), () => hex(Buffer.concat(parts, 1)),
        () => hex(Buffer.concat(parts, 5)), () => hex(Buffer.concat([], 3)), () => Buffer.concat('a'),
        () => Buffer.concat(['a']), () => Buffer.concat([1]), () => Buffer.concat(parts, -1))`,
  },
  {
    name: "byteLength counts without encoding",
    code: program`
      return each(...['utf8', 'utf16le', 'latin1', 'base64', 'hex', 'unknown'].map((name) => () => Buffer.byteLength('é€😀\ud800==', name)),
        () => Buffer.byteLength(new Uint32Array(2)), () => Buffer.byteLength(1),
        () => ['hex', 'HEX', '', 'x', null].map(Buffer.isEncoding))`,
  },
  {
    name: "toString takes a range",
    code: program`
      const b = Buffer.from('abcdef');
      return each(() => b.toString('utf8', 1, 3), () => b.toString(undefined, -1, 99),
        () => b.toString('utf8', 4, 2), () => b.toString('utf8', '1', 2.9), () => b.toString(null),
        () => b.toLocaleString(), () => \`\${b}\`)`,
  },
  {
    name: "slice and subarray share memory",
    code: program`
      const b = Buffer.from('abcdef');
      b.slice(1, -3)[0] = 88;
      b.subarray(-1)[0] = 89;
      return [b.toString(), Buffer.isBuffer(b.subarray(1)), b.slice(4, 2).length,
        b.map((x) => x + 1).toString(), b.filter((x) => x > 98).toString()]`,
  },
  {
    name: "write keeps characters whole",
    code: program`
      const b = Buffer.alloc(5);
      return each(() => [b.write('€€'), hex(b)], () => [b.write('abc', 1, 'utf16le'), hex(b)],
        () => [b.write('ffee', 'hex'), hex(b)], () => [b.write('xyz', 3, 1), hex(b)],
        () => b.write('a', 6), () => b.write('a', 0, 9), () => b.write('a', 'nope'))`,
  },
  {
    name: "each encoding has slice and write methods",
    code: program`
      return ['ascii', 'base64', 'base64url', 'hex', 'latin1', 'ucs2', 'utf8'].map((name) => { const b = Buffer.alloc(6); return [b[name + 'Write']('abcd', 1, 4), b[name + 'Slice'](0, 5)] })`,
  },
  {
    name: "every fixed-size number is written and read back",
    code: program`
      const names = Object.keys(Buffer.prototype).filter((name) => /^write\D+(\d|Float|Double)|^write(Float|Double)/.test(name)).sort();
      return names.map((name) => { const b = Buffer.alloc(9); const value = /^write(Big)?U/.test(name) ? 200 : -100; return [name, b[name](name.includes('Big') ? BigInt(value) : value, 1), hex(b), b[name.replace('write', 'read')](1)] })`,
  },
  {
    name: "numbers of one to six bytes",
    code: program`
      return ['IntLE', 'IntBE', 'UIntLE', 'UIntBE', 'UintLE', 'UintBE'].flatMap((type) => [1, 3, 5, 6].map((size) => { const b = Buffer.alloc(6); b['write' + type]((type[0] === 'I' ? -1 : 1) * (2 ** (8 * size - 2) + 5), 0, size); return [hex(b), b['read' + type](0, size)] }))`,
  },
  {
    name: "reading out of range",
    code: program`
      const b = Buffer.alloc(4);
      return each(() => b.readUInt8(4), () => b.readInt32BE(1), () => b.readUInt16LE(9),
        () => b.readDoubleBE(), () => b.readInt8(0.5), () => b.readInt8('0'),
        () => b.readIntLE(0, 7), () => b.readUIntBE())`,
  },
  {
    name: "writing a value out of range",
    code: program`
      const b = Buffer.alloc(8);
      return each(() => b.writeUInt8(256), () => b.writeInt16BE(-40000), () => b.writeUInt32LE(2 ** 33),
        () => b.writeIntLE(2 ** 47, 0, 6), () => b.writeUIntBE(-1, 0, 5), () => b.writeBigUInt64BE(-1n),
        () => b.writeBigInt64LE(2n ** 63n), () => [b.writeInt8(-1.9), b.writeUInt16LE(NaN, 1), hex(b)])`,
  },
  {
    name: "searching for text, bytes and numbers",
    code: program`
      const b = Buffer.from('a€bab');
      return each(() => [b.indexOf('b'), b.indexOf('b', 5), b.indexOf('b', -1), b.indexOf(98), b.indexOf('€'), b.indexOf('z'), b.indexOf('', 99)],
        () => [b.lastIndexOf('ab'), b.lastIndexOf('b', 5), b.lastIndexOf('a', -99), b.lastIndexOf(97)],
        () => [b.includes(Buffer.from('ba')), b.includes('6162', 'hex')], () => b.indexOf({}))`,
  },
  {
    name: "comparing and sorting",
    code: program`
      const [a, b] = [Buffer.from('abc'), Buffer.from('abd')];
      return each(() => [b, a, Buffer.from('ab')].sort(Buffer.compare).join(),
        () => [a.equals(b), a.compare(b), a.compare(b, 0, 2, 0, 2), a.compare(b, 2, 1)],
        () => a.equals('abc'), () => a.compare('abc'), () => a.compare(b, 0, 9))`,
  },
  {
    name: "copy clamps its range",
    code: program`
      const [from, to] = [Buffer.from('abcdef'), Buffer.alloc(4, '.')];
      return each(() => [from.copy(to, 1, 2), \`\${to}\`], () => from.copy(to, 9),
        () => [from.copy(from, 1, 0, 3), \`\${from}\`], () => from.copy(to, -1),
        () => from.copy([]))`,
  },
  {
    name: "fill takes a range",
    code: program`
      const b = Buffer.alloc(6);
      return each(() => hex(b.fill('é', 1, 4)), () => hex(b.fill('0102', 3, 'hex')),
        () => hex(b.fill(true)), () => b.fill(1, 0, 7), () => b.fill(1, -1), () => b.fill(new Uint8Array()))`,
  },
  {
    name: "swapping byte order",
    code: program`
      const fresh = () => Buffer.of(1, 2, 3, 4, 5, 6, 7, 8);
      return each(() => hex(fresh().swap16()), () => hex(fresh().swap32()), () => hex(fresh().swap64()),
        () => Buffer.alloc(3).swap16())`,
  },
  {
    name: "inspect shows fifty bytes",
    code: program`
      const { inspect } = await import('node:util');
      return [Buffer.from('ab').inspect(), inspect(Buffer.alloc(51)), inspect({ b: Buffer.alloc(0) }),
        inspect(Object.assign(Buffer.of(1), { tag: 'x' }))]`,
  },
  {
    name: "a buffer reaches a tool as JSON and the result as bytes",
    code: program`return [await codemode.seen(Buffer.from('hi')), JSON.stringify(Buffer.from('hi')), Buffer.from('hi')]`,
  },
  {
    name: "the module has the globals and the limits",
    code: program`
      const m = await import('node:buffer');
      return each(() => [m.Buffer === Buffer, m.Blob === Blob, m.File === File, m.default.Buffer === Buffer, m.atob('YQ=='), m.btoa('a')],
        () => [m.kMaxLength, m.kStringMaxLength, m.constants, m.INSPECT_MAX_BYTES, hex(m.SlowBuffer(2))],
        () => m.resolveObjectURL('blob:x'))`,
  },
  {
    name: "isUtf8 and isAscii",
    code: program`
      const { isUtf8, isAscii } = await import('node:buffer');
      return each(...[[0x61], [0xc3, 0xa9], [0xc3], [0xed, 0xa0, 0x80], [0xef, 0xbf, 0xbd]].map((bytes) => () => [isUtf8(Buffer.from(bytes)), isAscii(Buffer.from(bytes))]),
        () => isUtf8('a'))`,
  },
  {
    name: "transcode substitutes what does not fit",
    code: program`
      const { transcode } = await import('node:buffer');
      return each(...['latin1', 'ascii', 'utf16le', 'hex'].map((name) => () => hex(transcode(Buffer.from('é€😀'), 'utf8', name))),
        () => hex(transcode(Buffer.of(0xe9), 'latin1', 'utf8')), () => transcode(Buffer.of(0xff), 'utf8', 'utf16le'),
        () => transcode('a', 'utf8', 'utf8'))`,
  },
]);

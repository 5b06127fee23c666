import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";

export const toolValues = defineCases("contract/tool values", [
  { name: "a date goes out as text", code: program`return codemode.seen({ at: new Date(0), invalid: new Date(NaN) })` },
  {
    name: "undefined, functions and symbols are dropped from objects",
    code: program`return codemode.seen({ u: undefined, f() {}, s: Symbol(), [Symbol()]: 1, kept: 1 })`,
  },
  {
    name: "undefined, functions and holes become null in arrays",
    code: program`return codemode.seen([undefined, () => {}, , 1])`,
  },
  {
    name: "numbers that JSON lacks",
    code: program`return codemode.seen([NaN, Infinity, -0, 1e21, 5e-324, 2 ** 53 + 2])`,
  },
  {
    name: "maps, sets, errors and regular expressions go out empty",
    code: program`return codemode.seen([new Map([[1, 2]]), new Set([1]), new Error('e'), /r/])`,
  },
  {
    name: "toJSON is honoured and given its key",
    code: program`return codemode.seen({ field: { toJSON: (key) => 'at ' + key } })`,
  },
  {
    name: "an instance goes out as its own fields",
    code: program`class P { x = 1; #hidden = 2; get y() { return 3 } } return codemode.seen(new P())`,
  },
  {
    name: "a getter is read once",
    code: program`let reads = 0; return [await codemode.seen({ get n() { return ++reads } }), reads]`,
  },
  { name: "boxed values are unwrapped", code: program`return codemode.seen([Object(1), Object('s'), Object(false)])` },
  {
    name: "a proxy goes out as what it shows",
    code: program`return codemode.seen(new Proxy({ a: 1 }, { get: (t, k) => (k === 'a' ? 2 : t[k]) }))`,
  },
  { name: "a promise in an argument is not awaited", code: program`return codemode.seen({ p: Promise.resolve(1) })` },
  {
    name: "a getter that throws rejects the call",
    code: program`return attempt(() => codemode.id({ get n() { throw new RangeError('mine') } }))`,
  },
  {
    name: "a toJSON that the program gives bigints or dates is honoured",
    code: program`BigInt.prototype.toJSON = function () { return String(this) }; Date.prototype.toJSON = function () { return +this }; return codemode.id({ n: 1n, at: new Date(5) })`,
  },
  {
    name: "a detached buffer",
    code: program`const b = new ArrayBuffer(2); b.transfer(); return attempt(() => codemode.id({ b }))`,
  },
  { name: "a cycle rejects the call", code: program`const o = {}; o.self = o; return attempt(() => codemode.id(o))` },
  {
    name: "a bigint is refused both ways",
    code: program`return [await attempt(() => codemode.id(1n)), await attempt(() => codemode.big())]`,
  },
  {
    name: "a shared object is copied for each place",
    code: program`const part = {}; const [a, b] = await codemode.id([part, part]); return a === b`,
  },
  { name: "text survives whole", code: program`return codemode.id('é李😀\0\n\u2028"\\</script>')` },
  {
    name: "a lone surrogate survives both ways",
    code: program`return [await codemode.id('\udc00'), await codemode.sample('loneSurrogate')]`,
  },
  { name: "keys keep their order", code: program`return Object.keys(await codemode.id({ z: 1, 2: 1, a: 1, 1: 1 }))` },
  {
    name: "a key named __proto__ is data both ways",
    code: program`const back = await codemode.sample('protoKey'); return [Object.keys(back), back.polluted, ({}).polluted, await codemode.seen(back)]`,
  },
  {
    name: "nesting two hundred deep",
    code: program`let v = 1; for (let i = 0; i < 200; i++) v = [v]; return (await codemode.id({ v })).v.flat(Infinity)`,
  },
  { name: "a megabyte of text comes back", code: program`return codemode.text(2 ** 20)` },
  {
    name: "a result with a field named error is only data",
    code: program`return codemode.id({ error: 'only data', result: 1 })`,
  },
  {
    name: "a result that looks like a connector's signal is only data",
    code: program`return codemode.id({ __codemode_control__: 'pause' })`,
  },
  {
    name: "no result is undefined, and null is null",
    code: program`return [await codemode.nothing({}), await codemode.sample('null')]`,
  },
  { name: "a result comes back through JSON", code: program`return codemode.rich({})` },
  {
    name: "a result's toJSON is honoured",
    code: program`return [await codemode.sample('toJSON'), await codemode.sample('url'), await codemode.sample('invalidDate')]`,
  },
  {
    name: "a result that JSON omits is undefined",
    code: program`return [await codemode.sample('function'), await codemode.sample('symbol')]`,
  },
  {
    name: "a result that is an instance or an error",
    code: program`return [await codemode.sample('instance'), await codemode.sample('error'), await codemode.sample('negativeZero')]`,
  },
  { name: "a cyclic result is the tool's error", code: program`return attempt(() => codemode.sample('cycle'))` },
  {
    name: "a result is made of the program's own objects",
    code: program`const r = await codemode.id({ list: [] }); return [Object.getPrototypeOf(r) === Object.prototype, r.list instanceof Array, Object.isFrozen(r), Object.getOwnPropertySymbols(r).length]`,
  },
  {
    name: "bytes go out",
    code: program`return codemode.seen(new Uint8Array([9, 1, 9]).subarray(1, 2), new Uint8Array([4]).buffer, new Uint16Array([258]), new DataView(new ArrayBuffer(1)), Buffer.from('a'))`,
  },
  { name: "bytes come back", code: program`return codemode.bytes({})` },
  {
    name: "bytes deep in an argument",
    code: program`return codemode.id({ files: [{ body: Uint8Array.of(0, 255) }] })`,
  },
  { name: "bytes from a toJSON", code: program`return codemode.seen({ toJSON: () => Uint8Array.of(7) })` },
  {
    name: "empty bytes, and a view of part of a buffer",
    code: program`return [await codemode.sample('emptyBytes'), await codemode.sample('dataView'), await codemode.id(new ArrayBuffer(0))]`,
  },
  {
    name: "bytes that come back own their whole buffer",
    code: program`const b = await codemode.id(new Uint8Array(9).subarray(2, 5)); return [b instanceof Uint8Array, b.byteOffset, b.buffer?.byteLength]`,
  },
  {
    name: "bytes are copied, not moved",
    code: program`const b = Uint8Array.of(1); const p = codemode.id(b); b[0] = 2; return [await p, b]`,
  },
  { name: "the bytes of a 64-bit array", code: program`return attempt(() => codemode.seen(BigUint64Array.of(1n)))` },
  {
    name: "a large run of bytes comes back",
    code: program`const b = await codemode.id(Uint8Array.from({ length: 70000 }, (_, i) => i)); return [b[69999], b.length]`,
  },
  {
    name: "an object with upstream's tag for bytes is read as bytes",
    code: program`return codemode.seen({ __codemode_binary_v1__: 'Uint8Array', data: 'AQI=' })`,
  },
  {
    name: "the tag for bytes without text is data",
    code: program`return codemode.id({ __codemode_binary_v1__: 'Uint8Array', data: 5 })`,
  },
]);

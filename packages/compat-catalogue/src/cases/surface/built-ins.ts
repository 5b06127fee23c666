import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";
import { outcomes } from "./outcomes.ts";

export const builtIns = defineCases("surface/language", [
  {
    name: "bytes to base64",
    code: program`const b = new Uint8Array([251, 255, 0, 1]); return [b.toBase64(), b.toBase64({ alphabet: 'base64url' }), b.toBase64({ omitPadding: true }), b.subarray(2).toBase64(), new Uint8Array().toBase64()]`,
  },
  {
    name: "bytes from base64",
    code: outcomes([
      "Uint8Array.fromBase64(' +/8A AQ')",
      "Uint8Array.fromBase64('-_8=', { alphabet: 'base64url' })",
      "Uint8Array.fromBase64('-_8=')",
      "Uint8Array.fromBase64('+/8=', { alphabet: 'base64url' })",
      "Uint8Array.fromBase64('')",
    ]),
  },
  {
    name: "each way to treat base64's last chunk",
    code: program`return Promise.all(['loose', 'strict', 'stop-before-partial'].map((lastChunkHandling) => Promise.all(['a', 'a=', 'ab', 'ab=', 'ab==', 'aQ==', 'abc', 'abc==', 'abcd=', 'ab==c', 'abcdef'].map((text) => attempt(() => hex(Uint8Array.fromBase64(text, { lastChunkHandling })))))))`,
  },
  {
    name: "base64 into a short array",
    code: program`return [0, 1, 2, 3, 4, 5, 9].map((size) => { const target = new Uint8Array(size); return [target.setFromBase64('Zm9vYmE='), hex(target)] })`,
  },
  {
    name: "bytes to and from hex",
    code: program`const target = new Uint8Array(2); return [new Uint8Array([0, 171, 255]).toHex(), Uint8Array.fromHex('00aBFf'), target.setFromHex('010203'), target, await attempt(() => target.setFromHex('ffzz')), hex(target)]`,
  },
  {
    name: "bad arguments to base64 and hex",
    code: outcomes([
      "Uint8Array.fromBase64(1)",
      "Uint8Array.fromBase64('', 1)",
      "Uint8Array.fromBase64('', { alphabet: 'x' })",
      "Uint8Array.fromHex('a')",
      "Uint8Array.fromHex('zz')",
      "Uint8Array.prototype.toHex.call([])",
      "Uint8Array.prototype.toBase64.call(new Int8Array())",
      "Uint8Array.prototype.setFromHex.call(1)",
    ]),
  },
  {
    name: "a precise sum rounds once",
    code: program`return [[0.1, 0.2, 0.3], [1e20, 0.1, -1e20], [1e308, 1e308, -1e308], [1e308, 1e308], [5e-324, 5e-324], [2 ** 53, 1], [2 ** 53, 1, 5e-324], [-1, -2]].map((values) => Math.sumPrecise(values))`,
  },
  {
    name: "a precise sum of zeros and infinities",
    code: program`return [[], [-0], [-0, 0], [1, -1], [Infinity, 1], [Infinity, -Infinity], new Set([NaN])].map((values) => Math.sumPrecise(values))`,
  },
  {
    name: "bad arguments to sumPrecise",
    code: outcomes([
      "Math.sumPrecise()",
      "Math.sumPrecise(1)",
      "Math.sumPrecise({})",
      "Math.sumPrecise(['1'])",
      "Math.sumPrecise([1n])",
    ]),
  },
  {
    name: "getOrInsert keeps what is there",
    code: program`return [new Map(), new WeakMap()].map((map) => { const a = {}, b = {}; return [map.getOrInsert(a, 1), map.getOrInsert(a, 2), map.getOrInsertComputed(a, () => 3), map.getOrInsertComputed(b, (key) => { map.set(b, 0); return key === b }), map.get(b)] })`,
  },
  {
    name: "bad arguments to getOrInsert",
    code: outcomes([
      "Map.prototype.getOrInsert.call({}, 1, 2)",
      "new Map().getOrInsertComputed(1, 2)",
      "new WeakMap().getOrInsert(1, 2)",
      "new WeakMap().getOrInsertComputed(1, () => 1)",
    ]),
  },
  {
    name: "concat opens each iterable in turn and closes the current one",
    code: program`const seen = []; function* g(name) { seen.push(name); try { yield 1; yield 2 } finally { seen.push('closed') } } const i = Iterator.concat([0], g('a'), g('b')); return [i.take(2).toArray(), seen, String(i)]`,
  },
  {
    name: "zip in each mode",
    code: program`return Promise.all([undefined, { mode: 'longest' }, { mode: 'longest', padding: ['p', 'q'] }, { mode: 'strict' }].map((options) => attempt(() => [...Iterator.zip([[1, 2], new Set('a')], options)])))`,
  },
  {
    name: "zip closes what it has not finished",
    code: program`const closed = []; const endless = (name) => ({ next: () => ({ value: name }), return: () => (closed.push(name), {}) }); [...Iterator.zip([endless('a'), [1], endless('b')])]; Iterator.zip([endless('c')]).return(); return closed`,
  },
  {
    name: "zipKeyed makes records",
    code: program`const rows = [...Iterator.zipKeyed({ a: [1, 2], b: ['x'], c: undefined }, { mode: 'longest', padding: { b: '-' } })]; return [rows.map((row) => ({ ...row })), Object.getPrototypeOf(rows[0])]`,
  },
  {
    name: "an iterator's join and includes",
    code: outcomes([
      "[1, null, [2, 3]].values().join()",
      "new Set('ab').values().join(' ')",
      "[NaN].values().includes(NaN)",
      "[1, 2].values().includes(1, 1)",
      "[1].values().includes(1, -1)",
      "[1].values().includes(1, 0.5)",
    ]),
  },
  {
    name: "bad arguments to the iterator additions",
    code: outcomes([
      "Iterator.concat('a')",
      "Iterator.concat({})",
      "Iterator.zip()",
      "Iterator.zip({})",
      "Iterator.zip(['a'])",
      "Iterator.zip([], { mode: 'x' })",
      "Iterator.zipKeyed({ a: 1 })",
      "Iterator.prototype.join.call(1)",
    ]),
  },
  {
    name: "a locale's variants",
    code: program`return [new Intl.Locale('de-1996-1901').variants, new Intl.Locale('de-Latn-DE').variants, 'weekInfo' in Intl.Locale.prototype]`,
  },
  {
    name: "a Wasm memory's buffer can be made resizable",
    code: program`const m = new WebAssembly.Memory({ initial: 1, maximum: 2 }), old = m.buffer; new Uint8Array(old)[0] = 7; const b = m.toResizableBuffer(); return [old.detached, b.maxByteLength, m.grow(1), b.byteLength, m.buffer === b, new Uint8Array(m.toFixedLengthBuffer())[0], b.detached, await attempt(() => new WebAssembly.Memory({ initial: 1 }).toResizableBuffer())]`,
  },
  {
    name: "Wasm's promise integration",
    code: outcomes([
      "String(new WebAssembly.Suspending(() => {}))",
      "new WebAssembly.Suspending(1)",
      "WebAssembly.promising(() => {})",
      "String(new WebAssembly.SuspendError('m'))",
    ]),
  },
]);

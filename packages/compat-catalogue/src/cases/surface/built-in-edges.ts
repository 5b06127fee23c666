import { defineCases } from "../../case/case.ts";
import { programAfter } from "../node/preamble.ts";

const program = programAfter(`
  const into = (size, text, options) => { const bytes = new Uint8Array(size); return [bytes.setFromBase64(text, options), hex(bytes)] };
  const log = [];
  const watched = (name, ...items) => ({ [Symbol.iterator]() { return this }, next: () => ({ done: items.length === 0, value: items.shift() }), return() { log.push(name); return {} } });`);

export const builtInEdges = defineCases("surface/language", [
  {
    name: "base64 stops at the last whole chunk that fits",
    code: program`return [into(4, 'YWJjZGVm'), into(2, 'YWJj'), into(0, '*')]`,
  },
  {
    name: "a partial chunk is loose, strict or left",
    code: program`
      return each(...['loose', 'strict', 'stop-before-partial'].map((lastChunkHandling) => () => into(9, 'YWJjZA', { lastChunkHandling })))`,
  },
  {
    name: "strict base64 refuses stray bits",
    code: program`
      return each(() => hex(Uint8Array.fromBase64('YR==')),
        () => Uint8Array.fromBase64('YR==', { lastChunkHandling: 'strict' }))`,
  },
  {
    name: "each base64 alphabet refuses the other's characters",
    code: program`
      return each(() => Uint8Array.fromBase64('-_-_'),
        () => Uint8Array.fromBase64('+/+/', { alphabet: 'base64url' }),
        () => Uint8Array.of(251, 255).toBase64({ alphabet: 'base64url', omitPadding: true }))`,
  },
  {
    name: "what came before a bad character is written",
    code: program`
      const bytes = new Uint8Array(6);
      return [await attempt(() => bytes.setFromBase64('YWJj*')), hex(bytes)]`,
  },
  {
    name: "hex fills only the room it has",
    code: program`const bytes = new Uint8Array(1); return [bytes.setFromHex('A1b2'), hex(bytes)]`,
  },
  {
    name: "a view is encoded from its own offset",
    code: program`const view = Uint8Array.of(1, 2, 3).subarray(1); return [view.toHex(), view.toBase64()]`,
  },
  {
    name: "a precise sum loses nothing in the middle",
    code: program`
      return [[1e20, 0.1, -1e20], [0.1, 0.2, 0.3], [1e308, 1e308, -1e308]].map((numbers) => Math.sumPrecise(numbers))`,
  },
  {
    name: "a precise sum closes its source on a wrong type",
    code: program`return [await attempt(() => Math.sumPrecise(watched('closed', 1, '2'))), log]`,
  },
  {
    name: "getOrInsert keeps an undefined value",
    code: program`
      const map = new Map([['a', undefined]]);
      return [map.getOrInsert('a', 1), map.getOrInsert('b', 2), map.size]`,
  },
  {
    name: "a computed value outranks one that its callback set",
    code: program`
      const map = new Map();
      return [map.getOrInsertComputed(-0, (key) => { map.set(key, 'inner'); return Object.is(key, 0) }), [...map]]`,
  },
  {
    name: "a weak map inserts only under what can be collected",
    code: program`
      return each(() => new WeakMap().getOrInsert('a', 1),
        () => new WeakMap().getOrInsertComputed(Symbol(), () => 1))`,
  },
  {
    name: "concat opens each source only when it is reached",
    code: program`
      const joined = Iterator.concat(watched('first', 1), watched('second', 2)); joined.next(); joined.return();
      return log`,
  },
  { name: "concat takes no text", code: program`return each(async () => { return Iterator.concat('ab').toArray() })` },
  {
    name: "zip closes the longer source",
    code: program`return [Iterator.zip([watched('short', 1), watched('long', 1, 2)]).toArray(), log]`,
  },
  {
    name: "zip pads or insists on equal lengths",
    code: program`
      return each(() => Iterator.zip([[1], [2, 3]], { mode: 'longest', padding: ['none'] }).toArray(),
        () => Iterator.zip([[1], [2, 3]], { mode: 'strict' }).toArray())`,
  },
  {
    name: "zipKeyed gives records",
    code: program`return Iterator.zipKeyed({ id: [1, 2], sku: ['a', 'b'] }).map((row) => ({ ...row })).toArray()`,
  },
  {
    name: "join leaves null and undefined empty",
    code: program`return [[1, null, undefined, [2, 3]].values().join(), [1, 2].values().join(null)]`,
  },
  {
    name: "includes finds NaN and closes its source",
    code: program`
      return [Iterator.from(watched('closed', 1, NaN, 2)).includes(NaN), [1].values().includes(1, 1), log]`,
  },
  {
    name: "set operations take anything with a size",
    code: program`
      const evens = { size: Infinity, has: (n) => n % 2 === 0, keys() {} };
      return [[...new Set([1, 2, 4]).intersection(evens)], new Set([2]).isSubsetOf(evens)]`,
  },
  {
    name: "fromAsync awaits each item in turn",
    code: program`
      return Array.fromAsync({ length: 2, 0: Promise.resolve('a'), 1: 'b' }, async (item, index) => item + index)`,
  },
  {
    name: "Promise.try catches a throw at once",
    code: program`return Promise.try((reason) => { throw reason }, 'why').catch((reason) => reason)`,
  },
  {
    name: "a disposable stack unwinds in reverse and keeps both errors",
    code: program`
      const stack = new DisposableStack();
      for (const name of 'ab') stack.defer(() => { throw name });
      try { stack.dispose() } catch ({ error, suppressed }) { log.push(error, suppressed) } return log`,
  },
  {
    name: "RegExp.escape protects a leading character",
    code: program`return ['1.5', 'a-b c', '_\n'].map((text) => RegExp.escape(text))`,
  },
  {
    name: "raw JSON keeps a long number's digits",
    code: program`
      return JSON.stringify(JSON.parse('{"id":1234567890123456789}', (key, value, { source }) => (key ? JSON.rawJSON(source) : value)))`,
  },
  {
    name: "half floats round to even",
    code: program`return [Math.f16round(1.00048828125), Math.f16round(65520), Float16Array.of(0.1)[0]]`,
  },
  {
    name: "a resized buffer moves the end of a tracking view",
    code: program`
      const buffer = new ArrayBuffer(2, { maxByteLength: 8 });
      const view = new Uint8Array(buffer); buffer.resize(6);
      return [view.length, hex(view), new TextDecoder().decode(view).length]`,
  },
]);

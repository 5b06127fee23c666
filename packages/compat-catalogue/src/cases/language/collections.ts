import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";
import { eachMethod } from "./each-method.ts";

const CALLBACKS = "every some find findIndex findLast findLastIndex filter forEach map flatMap".split(" ");
const listArguments = `{ _: [1, 2], ${CALLBACKS.map((name) => `${name}: [(n) => n > 1]`).join()}, reduce: [(a, b) => a - b], reduceRight: [(a, b) => a - b], sort: [], toSorted: [], toLocaleString: [], set: [[7], 1] }`;
const setArguments = "{ _: [new Set([2, 3])], add: [4], delete: [1], has: [1], forEach: [(n) => console.log(n)] }";
const mapArguments = "{ _: [key, 'new'], forEach: [(v) => console.log(v)], getOrInsertComputed: [{}, () => 'made'] }";

export const collections = defineCases("language/collections", [
  { name: "every method of an array", code: eachMethod("Array.prototype", "[3, 1, 2]", listArguments) },
  {
    name: "ways to make an array",
    code: program`return [Array(2), Array.of(1), Array.from('ab'), await Array.fromAsync([codemode.id(1)]), Array.isArray([])]`,
  },
  {
    name: "every method of a typed array",
    code: eachMethod("Object.getPrototypeOf(Uint8Array.prototype)", "Int16Array.of(3, 1, 2)", listArguments),
  },
  {
    name: "every kind of typed array rounds its own way",
    code: program`return [Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array, Float16Array, Float32Array, Float64Array].map((T) => [...new T([300.7, -1.1])]).concat([[...BigInt64Array.from([-1n])], [...new BigUint64Array([-1n])]], [[...new BigInt64Array(1)]])`,
  },
  {
    name: "every method of a DataView",
    code: eachMethod(
      "DataView.prototype",
      "new DataView(Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 8).buffer)",
      "{ _: [0, 1], setBigInt64: [0, -2n], setBigUint64: [0, 2n] }",
    ),
  },
  {
    name: "buffers resize and move",
    code: program`const b = new ArrayBuffer(2, { maxByteLength: 8 }); b.resize(4); const part = b.slice(1); const moved = b.transfer(); const fixed = moved.transferToFixedLength(); return [part, b.detached, moved.detached, fixed.resizable, ArrayBuffer.isView(fixed)]`,
  },
  {
    name: "a shared buffer grows",
    code: program`const b = new SharedArrayBuffer(2, { maxByteLength: 8 }); b.grow(4); return [b.byteLength, b.slice(1).byteLength]`,
  },
  {
    name: "every operation of Atomics",
    code: eachMethod(
      "Atomics",
      "Atomics",
      "{ _: [new Int32Array(new SharedArrayBuffer(4)).fill(6), 0, 3, 1], isLockFree: [4], pause: [] }",
    ),
  },
  { name: "every method of a set", code: eachMethod("Set.prototype", "new Set([1, 2])", setArguments) },
  {
    name: "every method of a map",
    code: eachMethod("Map.prototype", "new Map([['k', 'old']])", mapArguments.replace("key", "'k'")),
  },
  {
    name: "grouping",
    code: program`return [Map.groupBy([1, 2, 3], (n) => n % 2), { ...Object.groupBy([1, 2], (n) => (n % 2 ? 'odd' : 'even')) }]`,
  },
  {
    name: "weak collections",
    code: program`const key = {}; const map = new WeakMap().set(key, 1), set = new WeakSet().add(key); return [map.get(key), map.has(key), map.delete(key), set.has(key), set.delete(key), await attempt(() => map.set(1, 1))]`,
  },
  {
    name: "weak references",
    code: program`const kept = {}; const registry = new FinalizationRegistry(() => {}); registry.register(kept, 1, kept); return [new WeakRef(kept).deref() === kept, registry.unregister(kept)]`,
  },
  {
    name: "every helper of an iterator",
    code: eachMethod(
      "Iterator.prototype",
      "Iterator.from([3, 1, 2])",
      listArguments.replace("flatMap: [(n) => n > 1]", "flatMap: [(n) => [n, n]]").replace("_: [1, 2]", "_: [1]"),
    ),
  },
  {
    name: "an iterator can be extended and disposed",
    code: program`class Ones extends Iterator { next() { return { value: 1 } } return() { console.log('closed'); return {} } } const ones = new Ones(); ones[Symbol.dispose](); return [ones[Symbol.iterator]() === ones, await attempt(() => new Iterator())]`,
  },
]);

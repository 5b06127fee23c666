import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";

export const results = defineCases("contract/results", [
  { name: "no result", code: program`` },
  { name: "null", code: program`return null` },
  { name: "falsy values", code: program`return [0, '', false, null, undefined]` },
  { name: "numbers that JSON lacks", code: program`return [NaN, Infinity, -Infinity, -0]` },
  {
    name: "a rich value with a cycle",
    code: program`const o = { d: new Date(5), m: new Map([[1, new Set([2])]]), b: 2n ** 70n, r: /a/gi, u: undefined, z: -0, f: new Float64Array([1]), e: new RangeError('x') }; o.o = o; return o`,
  },
  {
    name: "a shared object stays shared",
    code: program`const part = { n: 1 }; return [part, { part }, new Map([[part, part]])]`,
  },
  { name: "holes and named properties of an array", code: program`return Object.assign([1, , 3], { note: 'n' })` },
  { name: "a match from a regular expression", code: program`return /(\d+)/.exec('in 2026')` },
  { name: "an invalid date", code: program`return new Date(NaN)` },
  { name: "boxed values", code: program`return [Object(1), Object('s'), Object(true), Object(1n)]` },
  {
    name: "every kind of typed array",
    code: program`return [Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array, Float32Array, Float64Array].map((T) => T.of(1)).concat(BigInt64Array.of(-1n), BigUint64Array.of(1n))`,
  },
  {
    name: "a buffer and views of part of it",
    code: program`const { buffer } = Uint8Array.of(1, 2, 3, 4); return [buffer, new Uint8Array(buffer, 1, 2), new DataView(buffer, 2)]`,
  },
  { name: "a Buffer arrives as plain bytes", code: program`return Buffer.from('hi')` },
  { name: "an error is a value", code: program`return [new Error('a'), new TypeError('b'), new SyntaxError('')]` },
  { name: "an error's cause", code: program`return new Error('outer', { cause: new RangeError('inner') })` },
  {
    name: "an error's own fields and name",
    code: program`class HttpError extends Error { name = 'HttpError'; status = 404 } return new HttpError('gone')`,
  },
  { name: "an AggregateError", code: program`return new AggregateError([new Error('a')], 'all failed')` },
  {
    name: "getters are read, and hidden properties left behind",
    code: program`return Object.defineProperty({ get n() { return 1 }, [Symbol()]: 2 }, 'hidden', { value: 3 })`,
  },
  { name: "a key named __proto__ is data", code: program`return JSON.parse('{"__proto__":{"a":1}}')` },
  { name: "keys keep their order", code: program`return { z: 1, 10: 1, a: 1, 2: 1 }` },
  { name: "a field named error is only data", code: program`return { error: 'only data', result: 1, logs: ['no'] }` },
  {
    name: "subclasses of built-ins arrive as the built-ins",
    code: program`class A extends Array {} class M extends Map {} class D extends Date {} return [A.of(1), new M(), new D(0)]`,
  },
  { name: "a DOMException is a value", code: program`return new DOMException('stopped', 'AbortError')` },
  {
    name: "a fetched response arrives with its body",
    code: program`return fetch('https://example.test/json')`,
    network: true,
  },
  { name: "a frozen object", code: program`return Object.freeze({ a: Object.freeze([1]) })` },
  { name: "text survives whole", code: program`return 'é李😀\0\ud800\u2028'` },
  { name: "a function arrives as a stub", code: program`return { f() {}, a: 1 }` },
  { name: "a proxy arrives as a stub", code: program`return new Proxy({ a: 1 }, {})` },
  { name: "a thenable is awaited", code: program`return { then: (resolve) => resolve('unwrapped') }` },
  {
    name: "ten thousand rows",
    code: program`return JSON.stringify(Array.from({ length: 10000 }, (_, id) => ({ id })))`,
  },
  { name: "a megabyte of bytes", code: program`return Uint8Array.from({ length: 2 ** 20 }, (_, i) => i % 251)` },
  {
    name: "a change made by a pending reaction is seen",
    code: program`const o = { n: 1 }; Promise.resolve().then(() => o.n++); return o`,
  },
]);

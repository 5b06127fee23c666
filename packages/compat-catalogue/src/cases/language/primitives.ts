import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";
import { eachMethod } from "./each-method.ts";

export const primitives = defineCases("language/text, numbers and dates", [
  {
    name: "every method of a string",
    code: eachMethod(
      "String.prototype",
      String.raw`' Añb,a\ud800 '`,
      "{ _: ['a', 2], at: [-2], padEnd: [12, '.'], padStart: [12, '.'], repeat: [2], normalize: ['NFD'], matchAll: [/a/gi], localeCompare: ['a'], toLocaleLowerCase: [], toLocaleUpperCase: [] }",
    ),
  },
  {
    name: "ways to make and walk a string",
    code: program`return [String(1), String.fromCharCode(65), String.fromCodePoint(128512), String.raw({ raw: ['a', 'c'] }, 'b'), [...'a😀'[Symbol.iterator]()]]`,
  },
  {
    name: "escaping for URLs",
    code: program`return [encodeURI, encodeURIComponent, escape].map((f) => f('é /?')).concat([decodeURI, decodeURIComponent, unescape].map((f) => f('%C3%A9%2F')), await attempt(() => decodeURIComponent('%')))`,
  },
  {
    name: "regular expressions",
    code: program`const r = new RegExp('(?<n>a)', 'd'); return [r.test('a'), r.exec('ba').indices[1], r.toString(), r.compile('b').source, RegExp.escape('a.b'), /[\p{L}--[a-z]]/v.test('É'), /(?i:a)b/.test('Ab')]`,
  },
  {
    name: "every method of a number",
    code: eachMethod("Number.prototype", "1234.5678", "{ _: [2], toLocaleString: [] }"),
  },
  {
    name: "reading and testing numbers",
    code: program`return ['1.5e3px', '0x1f', '', 2 ** 53].map((v) => [Number(v), parseFloat(v), parseInt(v), isNaN(v), isFinite(v), Number.isNaN(v), Number.isFinite(v), Number.isInteger(v), Number.isSafeInteger(v)])`,
  },
  {
    name: "every function of Math",
    code: program`return Object.getOwnPropertyNames(Math).sort().filter((name) => typeof Math[name] === 'function' && name !== 'sumPrecise').map((name) => [name, name === 'random' ? Math.random() < 1 : Math[name](0.5, 2).toPrecision(14)])`,
  },
  {
    name: "bigints and booleans",
    code: program`const n = BigInt('123456789012345678901'); return [n.toString(16), n.toLocaleString(), n.valueOf(), BigInt.asIntN(8, 255n), BigInt.asUintN(8, -1n), Boolean('').toString(), Object(true).valueOf()]`,
  },
  {
    name: "symbols",
    code: program`const s = Symbol('a'); return [s.toString(), s.valueOf() === s, Symbol.keyFor(Symbol.for('k')), typeof Symbol.asyncDispose]`,
  },
  {
    name: "every method of a date",
    code: eachMethod(
      "Date.prototype",
      "new Date(Date.UTC(2026, 1, 28, 23, 59, 58, 7))",
      "{ _: [3], toLocaleString: [], toLocaleDateString: [], toLocaleTimeString: [] }",
    ),
  },
  {
    name: "JSON with source text",
    code: program`const raw = JSON.rawJSON('12345678901234567890'); return [JSON.stringify({ raw }, null, 1), JSON.isRawJSON(raw), JSON.parse('1.0', (key, value, { source }) => source)]`,
  },
]);

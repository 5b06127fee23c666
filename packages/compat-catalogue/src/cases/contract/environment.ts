import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";

export const environment = defineCases("contract/environment", [
  { name: "assigning to an undeclared name throws", code: "async () => { undeclared = 1 }", fails: true },
  { name: "a plain call has no this", code: program`return (function () { return this })()` },
  { name: "writing to a frozen object throws", code: program`return attempt(() => { Object.freeze({ a: 1 }).a = 2 })` },
  {
    name: "declarations do not become globals",
    code: program`var a = 1; function f() {} return ['a' in globalThis, 'f' in globalThis]`,
  },
  {
    name: "there is no module scope of Node's",
    code: program`return [typeof require, typeof module, typeof exports, typeof __dirname, typeof window, typeof document]`,
  },
  { name: "import.meta can be read", code: program`return [typeof import.meta, import.meta.url]` },
  {
    name: "no code from strings",
    code: program`return [await attempt(() => eval('1')), await attempt(() => new Function('')), await attempt(() => (async () => {}).constructor(''))]`,
  },
  {
    name: "no code from strings by way of generators or indirect eval",
    code: program`return [await attempt(() => (function* () {}).constructor('')), await attempt(() => (async function* () {}).constructor('')), await attempt(() => (0, eval)('1')), await attempt(() => Reflect.construct(Function, ['1']))]`,
  },
  {
    name: "no code from a tool's constructor",
    code: program`return attempt(() => codemode.id.constructor('return 1'))`,
  },
  {
    name: "eval of what is not a string",
    code: program`return [await attempt(() => eval(5)), await attempt(() => eval())]`,
  },
  {
    name: "functions are still instances of Function",
    code: program`const f = () => {}; return [f instanceof Function, f.constructor === Function, Function.name, Function.length, (async () => {}).constructor.name, String(f)]`,
  },
  {
    name: "no WebAssembly from bytes",
    code: program`const bytes = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0); return [await attempt(() => new WebAssembly.Module(bytes)), await attempt(() => WebAssembly.compile(bytes)), await attempt(() => WebAssembly.instantiate(bytes))]`,
  },
  { name: "no network by default", code: program`await fetch('https://example.test/json')`, fails: true },
  {
    name: "globalOutbound answers the program's requests",
    code: program`return (await fetch('https://example.test/json?q=1')).json()`,
    network: true,
  },
  {
    name: "the time zone is UTC",
    code: program`const d = new Date(2026, 6, 1, 12); return [d.toISOString(), d.getTimezoneOffset(), String(d), Intl.DateTimeFormat().resolvedOptions().timeZone]`,
  },
  {
    name: "a date with no zone is read as UTC",
    code: program`return [Date.parse('2026-03-01T10:00'), Date.parse('March 1, 2026')]`,
  },
  {
    name: "the locale is en-US",
    code: program`return [Intl.NumberFormat().resolvedOptions().locale, (1234567.891).toLocaleString(), new Date(0).toLocaleString(), ['z', 'ä', 'A'].sort((a, b) => a.localeCompare(b))]`,
  },
  {
    name: "other locales and zones are there when named",
    code: program`return [(1234.5).toLocaleString('de-DE', { style: 'currency', currency: 'EUR' }), new Date(0).toLocaleString('ja-JP', { timeZone: 'Asia/Tokyo' }), 'I'.toLocaleLowerCase('tr')]`,
  },
  {
    name: "the clock is real and never goes back",
    code: program`const before = Date.now(); await codemode.wait(20); return [before > 1.7e12, Date.now() >= before]`,
  },
  {
    name: "a run starts with untouched globals",
    code: program`const found = [globalThis.mark, [].mark]; globalThis.mark = Array.prototype.mark = 1; return [found, (await codemode.nested('async () => [globalThis.mark, [].mark]')).result]`,
  },
  {
    name: "frozen globals break neither tools nor APIs",
    code: program`Object.freeze(Object.prototype); Object.freeze(globalThis); return [await codemode.id({ a: 1 }), new URL('https://a.test').href]`,
  },
  {
    name: "a global can be replaced or removed",
    code: program`globalThis.fetch = () => 'mine'; globalThis.URL = 1; delete globalThis.Math; return [fetch(), URL, typeof Math]`,
  },
  {
    name: "an eight-megabyte arrow function",
    code: `async () => { const rows = [${'{"id":12345,"name":"a row of a large specification"},'.repeat(160_000)}]; return rows.length }`,
  },
]);

import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";

const two = [
  { name: "math", tools: { add: "add" } },
  { name: "state", tools: { next: "count" } },
] as const;

export const providers = defineCases("contract/providers", [
  {
    name: "a plain record of functions is the codemode provider",
    code: program`return codemode.add({ a: 1, b: 2 })`,
    providers: "record",
  },
  {
    name: "each provider is a namespace",
    code: program`return [await math.add({ a: 1, b: 2 }), await state.next(), typeof codemode]`,
    providers: two,
  },
  { name: "a tool belongs to its own provider", code: program`return attempt(() => math.next())`, providers: two },
  { name: "no providers at all", code: program`return typeof codemode`, providers: [] },
  {
    name: "a provider with no tools",
    code: program`return attempt(() => empty.any())`,
    providers: [{ name: "empty", tools: {} }],
  },
  {
    name: "a name with a dollar, an underscore and digits",
    code: program`return $_a1.id(1)`,
    providers: [{ name: "$_a1" }],
  },
  {
    name: "a provider hides the global of its name",
    code: program`return [await fetch.id('mine'), typeof globalThis.fetch]`,
    providers: [{ name: "fetch" }],
  },
  { name: "a namespace is not a global", code: program`return ['codemode' in globalThis, typeof codemode]` },
  { name: "a namespace is a constant", code: program`return attempt(() => { codemode = 1 })` },
  {
    name: "a program may declare a namespace's name",
    code: program`const codemode = { id: () => 'shadow' }; return codemode.id()`,
  },
  {
    name: "a namespace lists no tools",
    code: program`return [Object.keys(codemode), 'add' in codemode, String(Object.getPrototypeOf(codemode) === Object.prototype)]`,
  },
  {
    name: "any name reads as an async function",
    code: program`const f = codemode.whatever; return [typeof f, f.constructor.name, f.name, codemode.add === codemode.add]`,
  },
  {
    name: "a tool works apart from its namespace",
    code: program`const { add, id } = codemode; return [await add({ a: 1, b: 1 }), await id.call(null, 2), await Promise.all([3].map((n) => id(n)))]`,
  },
  { name: "a tool is not a constructor", code: program`return attempt(() => new codemode.id(1))` },
  { name: "an unknown tool is an error in the program", code: program`return attempt(() => codemode.missing({}))` },
  { name: "an unknown tool that is not caught ends the run", code: program`await codemode.missing({})`, fails: true },
  {
    name: "a symbol is not a tool",
    code: program`return [codemode[Symbol.iterator], Object.prototype.toString.call(codemode)]`,
    since: "0.4.0",
  },
  {
    name: "a property set on a namespace is kept",
    code: program`codemode.add = () => 'local'; codemode.n = 1; return [await codemode.add({}), codemode.n, Object.keys(codemode)]`,
    since: "0.4.0",
  },
  {
    name: "a tool that is not async",
    code: program`const p = codemode.sync(1); return [p instanceof Promise, await p]`,
  },
  { name: "an invalid name", code: program`return 1`, providers: [{ name: "my-tools" }], fails: true },
  { name: "an empty name", code: program`return 1`, providers: [{ name: "" }], fails: true },
  { name: "a name that starts with a digit", code: program`return 1`, providers: [{ name: "1st" }], fails: true },
  { name: "a name that is not ASCII", code: program`return 1`, providers: [{ name: "größe" }], fails: true },
  { name: "a name that is code", code: program`return 1`, providers: [{ name: "a = 1; const b" }], fails: true },
  { name: "a duplicate name", code: program`return 1`, providers: [{ name: "a" }, { name: "a" }], fails: true },
  {
    name: "a name that the harness uses is reserved",
    code: program`return 1`,
    providers: [{ name: "__logs" }],
    fails: true,
  },
  {
    name: "the name of the codec is reserved",
    code: program`return 1`,
    providers: [{ name: "__parseForCodemode" }],
    fails: true,
    since: "0.3.7",
  },
  {
    name: "console is reserved",
    code: program`return 1`,
    providers: [{ name: "console" }],
    fails: true,
    since: "0.4.0",
  },
  {
    name: "Promise is reserved",
    code: program`return 1`,
    providers: [{ name: "Promise" }],
    fails: true,
    since: "0.4.0",
  },
  {
    name: "the first bad name is the one reported",
    code: program`return 1`,
    providers: [{ name: "ok" }, { name: "a b" }, { name: "__logs" }],
    fails: true,
  },
  {
    name: "a bad name is reported before a syntax error",
    code: "async () => {",
    providers: [{ name: "a b" }],
    fails: true,
  },
]);

import { defineCases } from "../../case/case.ts";
import { programAfter } from "../node/preamble.ts";

/** Imports `env.log(n)`. Exports `memory` (1 to 2 pages), `add(a, b)`, `tell(n)`, which calls `log`, and `trap()`. */
const hex = [
  "0061736d01000000",
  "010e0360027f7f017f60017f00600000",
  "020b0103656e76036c6f670001",
  "030403000102",
  "050401010102",
  "071e04066d656d6f727902000361646400010474656c6c000204747261700003",
  "0a14030700200020016a0b0600200010000b0300000b",
].join("");

const program = programAfter(
  `const load = async () => (await import('a.wasm')).default; const imports = { env: { log: (n) => console.log(n) } };`,
);

export const wasm = defineCases(
  "contract/Wasm modules",
  [
    {
      name: "the default export is a WebAssembly.Module",
      code: program`const m = await import('a.wasm'); return [Object.keys(m), m.default instanceof WebAssembly.Module, m.default.constructor === WebAssembly.Module, WebAssembly.Module.exports(m.default), WebAssembly.Module.imports(m.default)]`,
    },
    {
      name: "an instance computes, calls out and grows its memory",
      code: program`const { add, tell, memory } = new WebAssembly.Instance(await load(), imports).exports; tell(7); return each(() => add(2, 3), () => memory.grow(1), () => memory.buffer.byteLength, () => memory.grow(1))`,
    },
    {
      name: "instantiate gives the instance",
      code: program`const made = await WebAssembly.instantiate(await load(), imports); return [made instanceof WebAssembly.Instance, Object.keys(made.exports), WebAssembly.instantiate.length]`,
    },
    {
      name: "missing imports are refused",
      code: program`const m = await load(); return each(() => WebAssembly.instantiate(m), () => WebAssembly.instantiate(m, { env: {} }), () => new WebAssembly.Instance(m, {}))`,
    },
    {
      name: "a trap is a RuntimeError",
      code: program`return each(new WebAssembly.Instance(await load(), imports).exports.trap)`,
    },
    {
      name: "bytes still cannot be compiled",
      code: program`const m = await load(); const bytes = await (await import('node:fs/promises')).readFile('a.wasm'); return each(() => WebAssembly.validate(bytes), () => new m.constructor(bytes), () => WebAssembly.compile(bytes), () => WebAssembly.instantiate(bytes, imports))`,
    },
    {
      name: "a module instantiates one at its top level, and CommonJS requires one",
      code: program`return [(await import('a.js')).add(1, 2), (await import('b.cjs')).default === await load()]`,
      modules: {
        "a.wasm": { wasm: hex },
        "a.js":
          "import m from './a.wasm'; export const { add } = (await WebAssembly.instantiate(m, { env: { log() {} } })).exports",
        "b.cjs": { cjs: "module.exports = require('./a.wasm')" },
      },
    },
    {
      name: "one that is malformed fails the run, imported or not",
      code: program`return 1`,
      modules: { "a.wasm": { wasm: "0061736d02000000" } },
      blocked: {
        by: "execute-rejects",
        reference: { rejected: /expected version 01 00 00 00/ },
        target: { error: /expected version 01 00 00 00/ },
      },
    },
    {
      name: "an export is made to return a promise",
      code: program`return WebAssembly.promising(new WebAssembly.Instance(await load(), imports).exports.add)(1, 2)`,
      blocked: { by: "wasm-proposals", reference: { result: 3 }, target: { error: /not supported in this sandbox/ } },
    },
    {
      name: "an instance's memory is made resizable",
      code: program`return new WebAssembly.Instance(await load(), imports).exports.memory.toResizableBuffer().resizable`,
      blocked: {
        by: "wasm-proposals",
        reference: { result: true },
        target: { error: /not supported in this sandbox/ },
      },
    },
  ],
  { modules: { "a.wasm": { wasm: hex } } },
);

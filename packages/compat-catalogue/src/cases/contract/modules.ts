import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";

export const modules = defineCases("contract/modules", [
  {
    name: "named and default exports",
    code: program`const m = await import('lib.js'); return [m.default(2), m.name, Object.keys(m)]`,
    modules: { "lib.js": "export const name = 'lib'; export default (n) => n * 2" },
  },
  {
    name: "a computed specifier",
    code: program`const name = await codemode.id('li'); return (await import(name + 'b.js')).default`,
    modules: { "lib.js": "export default 1" },
  },
  {
    name: "a specifier that is not a string",
    code: program`return (await import({ toString: () => 'lib.js' })).default`,
    modules: { "lib.js": "export default 1" },
  },
  {
    name: "relative and absolute spellings are one module",
    code: program`const all = await Promise.all(['lib.js', './lib.js', '/lib.js', 'a/../lib.js'].map((s) => attempt(() => import(s)))); return all.map((m) => (typeof m === 'string' ? m : m === all[0]))`,
    modules: { "lib.js": "console.log('once')" },
  },
  {
    name: "an extension is not guessed",
    code: program`return attempt(() => import('lib'))`,
    modules: { "lib.js": "export default 1" },
  },
  { name: "a missing module", code: program`return import('nope.js')`, fails: true },
  {
    name: "a missing module in a folder",
    code: program`return [await attempt(() => import('./a/b.js')), await attempt(() => import('lodash')), await attempt(() => import('@scope/pkg'))]`,
  },
  { name: "a URL is not fetched", code: program`return attempt(() => import('https://example.test/a.js'))` },
  {
    name: "a data URL is not run",
    code: program`return attempt(() => import('data:text/javascript,export default 1'))`,
  },
  {
    name: "a path above the root",
    code: program`return attempt(() => import('../lib.js').then((m) => m.default))`,
    modules: { "lib.js": "export default 1" },
  },
  {
    name: "one module imports another",
    code: program`return (await import('a.js')).sum`,
    modules: {
      "a.js": "import { b } from './b.js'; import c from 'c.js'; export const sum = b + c",
      "b.js": "export const b = 1",
      "c.js": "export default 2",
    },
  },
  {
    name: "an import is relative to its module's folder",
    code: program`return (await import('lib/a.js')).default`,
    modules: {
      "lib/a.js":
        "import b from './b.js'; import bare from 'b.js'; import top from '../b.js'; export default [b, bare, top]",
      "lib/b.js": "export default 'inner'",
      "b.js": "export default 'top'",
    },
  },
  {
    name: "a module imports dynamically from its own folder",
    code: program`return (await import('lib/a.js')).load()`,
    modules: {
      "lib/a.js": "export const load = async () => (await import('./b.js')).default",
      "lib/b.js": "export default 'inner'",
    },
  },
  {
    name: "re-exports",
    code: program`const m = await import('all.js'); return [Object.keys(m), m.ns.b]`,
    modules: {
      "all.js": "export * from 'b.js'; export * as ns from 'b.js'; export { b as renamed } from 'b.js'",
      "b.js": "export const b = 1; export default 2",
    },
  },
  {
    name: "a cycle of imports",
    code: program`return (await import('even.js')).even(10)`,
    modules: {
      "even.js": "import { odd } from 'odd.js'; export function even(n) { return n === 0 || odd(n - 1) }",
      "odd.js": "import { even } from 'even.js'; export function odd(n) { return n !== 0 && even(n - 1) }",
    },
  },
  {
    name: "a shared dependency runs once, and first",
    code: program`await Promise.all([import('a.js'), import('b.js')])`,
    modules: {
      "a.js": "import 'base.js'; console.log('a')",
      "b.js": "import 'base.js'; console.log('b')",
      "base.js": "console.log('base')",
    },
  },
  {
    name: "exports are live and read-only",
    code: program`const m = await import('n.js'); m.bump(); return [m.n, Reflect.set(m, 'n', 5), m[Symbol.toStringTag]]`,
    modules: { "n.js": "export let n = 0; export const bump = () => n++" },
  },
  {
    // Node 26 words the first as workerd does. The second keeps the sides apart on every Node.
    name: "assigning to an export, or to a read-only attribute, throws",
    code: program`
      const m = await import('n.js');
      throw new Error([await attempt(() => { m.n = 5 }), await attempt(() => { new Response().ok = 5 })].join(' / '))`,
    modules: { "n.js": "export let n = 0" },
    blocked: {
      by: "engine-wording",
      reference: {
        error: /^TypeError: Cannot assign to property 'n' .* \/ TypeError: Cannot assign to read only property 'ok'/,
      },
      target: {
        error: /^TypeError: Cannot assign to (read only )?property 'n' .* \/ TypeError: Cannot set property ok/,
      },
    },
  },
  {
    name: "top-level await",
    code: program`return (await import('a.js')).default`,
    modules: {
      "a.js": "import b from 'b.js'; export default b + await Promise.resolve(1)",
      "b.js": "await null; await null; export default 1",
    },
  },
  {
    name: "top-level await that rejects",
    code: program`return attempt(() => import('a.js'))`,
    modules: { "a.js": "await Promise.reject(new RangeError('in a module'))" },
  },
  {
    name: "a module that throws does so for every import",
    code: program`return [await attempt(() => import('a.js')), await attempt(() => import('a.js'))]`,
    modules: { "a.js": "console.log('ran'); throw new TypeError('broken')" },
  },
  {
    name: "what a module throws keeps its class and properties",
    code: program`return import('e.js').catch((e) => [e.code, e.constructor.name])`,
    modules: { "e.js": "class E extends Error {}; throw Object.assign(new E('x'), { code: 5 })" },
    blocked: { by: "module-error-copy", reference: { result: [5, "E"] }, target: { result: ["<undefined>", "Error"] } },
  },
  {
    name: "a function that imports prints as it was written",
    code: program`return [String(() => import('x')), String((await import('a.js')).default), (await import('a.json', { with: { type: 'json' } })).default]`,
    modules: { "a.js": "export default () => import ('y')", "a.json": { json: { a: 1 } } },
  },
  {
    name: "a module's top level waits for a derivation",
    code: program`return [(await import('k.js')).default, await attempt(() => import('never.js'))]`,
    modules: {
      "k.js":
        "const k = await crypto.subtle.importKey('raw', new Uint8Array(8), 'PBKDF2', false, ['deriveBits']); export default (await crypto.subtle.deriveBits({ name: 'PBKDF2', hash: 'SHA-256', salt: new Uint8Array(8), iterations: 50000 }, k, 64)).byteLength",
      "never.js": "await new Promise(() => {})",
    },
  },
  {
    name: "a module's missing import",
    code: program`return attempt(() => import('a.js'))`,
    modules: { "a.js": "import 'gone.js'" },
  },
  {
    name: "a module's missing export",
    code: program`return attempt(() => import('a.js'))`,
    modules: { "a.js": "import { x } from 'b.js'", "b.js": "export const y = 1" },
  },
  {
    name: "a module that nobody imports does not run",
    code: program`return 1`,
    modules: { "a.js": "throw new Error('ran')" },
  },
  {
    name: "a module shares the globals but not the namespaces",
    code: program`globalThis.mark = 1; return (await import('a.js')).default`,
    modules: { "a.js": "export default [globalThis.mark, typeof codemode, typeof this]" },
  },
  {
    name: "a module is handed a tool",
    code: program`return (await import('a.js')).use(codemode.add)`,
    modules: { "a.js": "export const use = (add) => add({ a: 1, b: 2 })" },
  },
  {
    name: "import.meta is empty",
    code: program`return (await import('a.js')).default`,
    modules: { "a.js": "export default [Object.keys(import.meta), import.meta.url]" },
  },
  {
    name: "a module imports a built-in one",
    code: program`return (await import('a.js')).default`,
    modules: {
      "a.js":
        "import { join } from 'node:path'; import { env } from 'cloudflare:workers'; export default [join('a', 'b'), typeof env]",
    },
  },
  {
    name: "a module named executor.js is ignored",
    code: program`return 'the program'`,
    modules: { "executor.js": "throw new Error('replaced')" },
  },
  {
    name: "a package's name, given as an object",
    code: program`return (await import('tiny')).default`,
    modules: { tiny: { js: "export default 'bare'" } },
  },
  {
    name: "a text module",
    code: program`return (await import('note.txt')).default`,
    modules: { "note.txt": { text: "plain é" } },
  },
  {
    name: "a JSON module",
    code: program`return (await import('data.json')).default`,
    modules: { "data.json": { json: { a: [1] } } },
  },
  {
    name: "a CommonJS module",
    code: program`const m = await import('a.cjs'); return [Object.keys(m), m.default]`,
    modules: {
      "a.cjs": { cjs: "module.exports = { sum: require('./b.cjs').b + 1 }" },
      "b.cjs": { cjs: "exports.b = 1" },
    },
  },
]);

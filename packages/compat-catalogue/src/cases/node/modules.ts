import { defineCases } from "../../case/case.ts";
import { programAfter } from "./preamble.ts";

const program = programAfter("");

export const modules = defineCases("node/modules", [
  {
    name: "process has six members",
    code: program`
      return [Object.keys(process), process.platform, process.features, typeof process.cwd,
        typeof process.versions, String(process)]`,
  },
  {
    name: "node:process is the global",
    code: program`
      const m = await import('node:process');
      return [m.default === process, m.env === process.env, m.nextTick === process.nextTick]`,
  },
  {
    name: "nextTick is a microtask that takes arguments",
    code: program`
      const order = [];
      Promise.resolve().then(() => order.push('promise'));
      process.nextTick((...args) => order.push(args), 1, 2);
      setTimeout(() => order.push('timer'));
      await new Promise((r) => setTimeout(r, 2));
      return order`,
  },
  {
    name: "process.env keeps only strings",
    code: program`
      return each(() => { process.env.A = 1; process.env.B = undefined; return { ...process.env } },
        () => delete process.env.A, () => { process.env.C = Symbol() }, () => Object.defineProperty(process.env, 'D', { value: 1 }),
        () => Object.defineProperty(process.env, 'D', { get() {} }))`,
  },
  {
    name: "getBuiltinModule gives a default export at once",
    code: program`
      const get = process.getBuiltinModule;
      return [get('path').join('a', 'b'), get('node:events').name, get('process') === process,
        get('node:fs'), get(1)]`,
  },
  {
    name: "process.exit ends the run and cannot be caught",
    code: program`try { process.exit(3) } catch {} return 'survived'`,
    blocked: {
      by: "execute-rejects",
      reference: { rejected: /process\.exit\(3\) API was called/ },
      target: { error: "The Node.js process.exit(3) API was called. Canceling the request." },
    },
  },
  {
    name: "a bare name is the same module",
    code: program`
      const names = ['buffer', 'crypto', 'events', 'path', 'stream/promises',
        'util', 'zlib'];
      return Promise.all(names.map(async (name) => (await import(name)).default === (await import('node:' + name)).default))`,
  },
  {
    name: "a module that workerd lacks is refused",
    code: program`
      return each(...['node:fs', 'fs', 'node:os', 'node:http', 'child_process', 'node:vm', 'node:worker_threads', 'node:perf_hooks', 'node:punycode', 'node:nope'].map((name) => () => import(name)))`,
  },
  {
    name: "a module imports node: modules statically",
    code: program`return (await import('m.js')).default`,
    modules: {
      "m.js":
        "import { createHash } from 'node:crypto'; import path, { extname } from 'path'; import { isIP } from 'node:net'; export default [createHash('md5').digest('hex'), path.sep, extname('a.b'), typeof isIP]",
    },
  },
  {
    name: "the system's constants",
    code: program`
      const { default: all, ...named } = await import('node:constants');
      return [Object.entries(all).sort(), Object.keys(named).length]`,
  },
  {
    name: "sys is util",
    code: program`
      const [sys, util] = [await import('node:sys'), await import('node:util')];
      return [sys.format('%d', 1), sys.inspect === util.inspect]`,
  },
  {
    name: "a raw socket says why it is missing",
    code: program`const net = await import('node:net'); return typeof new net.Socket()`,
    blocked: {
      by: "raw-sockets",
      reference: { result: "object" },
      target: { error: /node:net's Socket is not available in this sandbox/ },
    },
  },
  {
    name: "process.exit converts its code before it ends anything",
    code: program`
      return attempt(() => process.exit(Symbol()))`,
  },
]);

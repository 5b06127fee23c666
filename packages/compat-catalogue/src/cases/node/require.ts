import { defineCases } from "../../case/case.ts";
import { programAfter } from "./preamble.ts";

const program = programAfter(`const module = await import('node:module');`);

export const require = defineCases("node/module", [
  {
    name: "require gives a built-in module, with or without its prefix",
    code: program`
      const require = module.createRequire('/');
      return [require('node:path').extname('a.csv'), typeof require('events').EventEmitter, 'default' in require('util')]`,
  },
  {
    name: "require refuses a module that workerd lacks",
    code: program`
      return each(() => module.createRequire('/')('fs'),
        () => module.createRequire('/')('node:nope'))`,
  },
  {
    name: "createRequire takes a path or a file URL",
    code: program`
      return each(() => typeof module.createRequire(new URL('file:///a/b.js')),
        () => module.createRequire('a'),
        () => module.createRequire('file:///a?b'),
        () => module.createRequire())`,
  },
  {
    name: "a bundle's banner can make its own require",
    code: program`return (await import('bundle.js')).default`,
    modules: {
      "bundle.js":
        "import { createRequire } from 'node:module'; const require = createRequire('/'); export default require('buffer').Buffer.from('hi').toString('hex')",
    },
  },
  {
    name: "isBuiltin knows Node's names",
    code: program`
      return ['fs', 'node:fs', 'node:nope', 'test', 'sqlite', 'fs/promises', 'lodash', 'cloudflare:workers'].map(module.isBuiltin)`,
  },
  {
    name: "the list of built-in modules",
    code: program`return [module.builtinModules, Object.isFrozen(module.builtinModules)]`,
  },
  {
    name: "the default export is Module, with every member",
    code: program`
      return [module.default === module.Module, Object.keys(module.default).sort(), JSON.stringify(module.constants), module.globalPaths]`,
  },
  {
    name: "the other functions are inert or throw",
    code: program`
      return each(...Object.keys(module).filter((name) => typeof module[name] === 'function' && !/createRequire|isBuiltin/.test(name)).map((name) => () => JSON.stringify(module[name]())))`,
  },
  {
    name: "so are the members of createRequire and of a Module",
    code: program`
      const { resolve, paths, extensions } = module.createRequire;
      const { load, require, isPreloading } = module.Module.prototype;
      return each(resolve, paths, ...Object.values(extensions), load, require,
        () => isPreloading)`,
  },
  {
    name: "require reaches the run's own modules",
    code: program`return each(async () => { return module.createRequire('/')('data.json') })`,
    modules: { "data.json": { json: { a: 1 } } },
    blocked: {
      by: "require-built-ins-only",
      reference: { result: [{ a: 1 }] },
      target: {
        result: [
          'Error undefined: createRequire() reaches only node: modules in this sandbox. Load "data.json" with import().',
        ],
      },
    },
  },
]);

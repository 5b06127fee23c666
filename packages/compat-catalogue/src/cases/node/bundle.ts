import { defineCases } from "../../case/case.ts";
import { programWith } from "./preamble.ts";

const program = programWith("fs", "fs/promises");

export const bundle = defineCases(
  "node/bundle",
  [
    {
      name: "/bundle lists the modules in their order, and then the program",
      code: program`return [await fs.readdir('/bundle'), await fs.readdir('.', { recursive: true })]`,
    },
    {
      name: "each kind of module is read as it was given",
      code: program`return Promise.all(['z.txt', 'lib/a.js', 'b.cjs', 'c.json', 'd.bin'].map(async (name) => { const { size, mode } = await fs.stat(name); return [await fs.readFile('/bundle/' + name, 'latin1'), size, mode] }))`,
    },
    {
      name: "nothing in /bundle can be changed",
      code: program`return each(() => fs.writeFile('z.txt', 'x'), () => fs.appendFile('z.txt', 'x'), () => fs.truncate('z.txt'), () => fs.rm('z.txt'), () => fs.rename('z.txt', '/tmp/a'), () => fs.open('z.txt', 'r+'), () => fs.open('z.txt', 'w'), () => fs.access('z.txt', fs.constants.W_OK), () => fs.mkdir('lib/x'), () => fs.link('z.txt', '/tmp/l').then(() => fs.writeFile('/tmp/l', 'x')), () => fs.readFile('z.txt', 'utf8'))`,
    },
    {
      name: "a copy in /tmp can be",
      code: program`await fs.cp('lib', '/tmp/lib', { recursive: true }); await fs.copyFile('z.txt', '/tmp/z'); await fs.appendFile('/tmp/z', '!'); return [await fs.readdir('/tmp/lib'), await fs.readFile('/tmp/z', 'utf8'), await fs.readFile('z.txt', 'utf8')]`,
    },
    {
      name: "writing to a data module's buffer leaves its file alone",
      code: program`new Uint8Array((await import('d.bin')).default).fill(1); return fs.readFile('d.bin', 'hex')`,
    },
    {
      name: "executor.js holds the program, inside a harness",
      code: program`const text = await fs.readFile('executor.js', 'utf8'); return [text.includes('a marker'), text.startsWith('import { Worker')]`,
      blocked: { by: "harness-leaks", reference: { result: [true, true] }, target: { result: [true, false] } },
    },
  ],
  {
    modules: {
      "z.txt": { text: "hé" },
      "lib/a.js": "export default () => import('b.cjs')",
      "./b.cjs": { cjs: "exports.b = 1" },
      "c.json": { json: { c: [1] } },
      "d.bin": { data: "00ff" },
    },
  },
);

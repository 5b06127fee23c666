import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";
import { outcomes } from "./outcomes.ts";

export const blob = defineCases("surface/blob", [
  {
    name: "a file joins text, bytes and blobs",
    code: program`const f = new File(['é', new Uint8Array([33]), new Blob(['z'])], 'a.txt', { type: 'Text/Plain', lastModified: 4 }); return [f.size, f.type, f.name, f.lastModified, await f.slice(2).text(), await f.bytes(), f instanceof Blob]`,
  },
  {
    name: "other parts become text",
    code: program`return new Blob([null, 1, {}, [1, 2], new DataView(utf8('abc').buffer, 1), utf8('d').buffer]).text()`,
  },
  {
    name: "a blob keeps its own copy",
    code: program`const bytes = utf8('ab'), blob = new Blob([bytes]); bytes[0] = 0; new Uint8Array(await blob.arrayBuffer())[1] = 0; (await blob.bytes())[1] = 0; return blob.text()`,
  },
  {
    name: "slices",
    code: program`const b = new Blob(['abcdef'], { type: 'a/b' }); return Promise.all([[], [2], [-2], [1, -1], [4, 2], [0, 99], [1.7, 3.5], [1.5], [2.5], [0, Infinity], [NaN, 2, 'C/D']].map(async (args) => { const s = b.slice(...args); return [await s.text(), s.type] }))`,
  },
  {
    name: "a type is lower-cased, or dropped if not ASCII",
    code: program`return ['A/B; C=D', 'é', 'a\n', 1, undefined].map((type) => new Blob([], { type }).type)`,
  },
  {
    name: "text keeps a byte order mark and replaces bad bytes",
    code: program`return [await new Blob(['\ufeffa', new Uint8Array([255])]).text(), await new Blob(['\ud800']).bytes()]`,
  },
  {
    name: "a blob streams in chunks of 4096 bytes",
    code: program`const blob = new Blob([new Uint8Array(10000)]); return [(await Array.fromAsync(blob.stream())).map((c) => c.length), await Array.fromAsync(new Blob().stream())]`,
  },
  {
    name: "a file's date",
    code: program`return [Math.abs(new File([], 'a').lastModified - Date.now()) < 60000, ...[new Date(5), NaN, 1.5, '7'].map((lastModified) => new File([], 'a/b', { lastModified }).lastModified)]`,
  },
  {
    name: "bad arguments to blobs",
    code: outcomes([
      "new Blob('a')",
      "new Blob(new Set())",
      "new Blob([], 1)",
      "new File([])",
      "new File([], 'a', 1)",
      "new File(undefined, 'a').size",
      "Blob.prototype.text.call({})",
    ]),
  },
]);

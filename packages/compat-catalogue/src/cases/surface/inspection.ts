import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";

export const inspection = defineCases("surface/runtime", [
  {
    name: "util.inspect shows headers, parameters and forms as maps",
    code: program`const { inspect } = await import('node:util'), f = new FormData(); f.append('a', '1'); return [new Headers({ a: '1' }), Response.redirect('http://a').headers, new URLSearchParams('a=1&a=2'), f].map((v) => inspect(v))`,
  },
  {
    name: "util.inspect shows an interface's getters",
    code: program`const { inspect } = await import('node:util'); return [new URL('http://a/?b'), new File(['x'], 'n', { lastModified: 1 }), new AbortController(), new TextDecoder(), new CustomEvent('x'), new Request('http://a'), navigator].map((v) => inspect(v))`,
  },
  {
    name: "util.inspect shows the state of streams",
    code: program`const { inspect } = await import('node:util'); return [new Response('abc'), new ReadableStream({ start: (c) => c.error(1) }), new TransformStream(), new FixedLengthStream(2)].map((v) => inspect(v))`,
  },
]);

import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";
import { outcomes } from "./outcomes.ts";

export const formData = defineCases("surface/http", [
  {
    name: "fields keep their order",
    code: program`const f = new FormData(); f.append('a', 1); f.append('b', 2); f.append('a', 3); const before = [f.get('a'), f.getAll('a'), f.has('b'), f.get('z')]; f.set('a', 'x'); f.delete('b'); f.set('c', null); return [before, [...f]]`,
  },
  {
    name: "iterating fields",
    code: program`const f = new FormData(), seen = []; f.append('a', '1'); f.append('b', '2'); f.forEach((v, k, o) => seen.push([v, k, o === f])); return [seen, [...f.keys()], [...f.values()], [...f.entries()]]`,
  },
  {
    name: "a blob becomes a file",
    code: program`const f = new FormData(), file = new File(['x'], 'n', { type: 'a/b' }); f.append('a', new Blob(['y'])); f.append('b', file); f.append('c', file, 'other'); f.append('d', 'text', 'ignored'); return [...f.values()].map((v) => [v.name, v.type, v === file])`,
  },
  {
    name: "a form is written as multipart",
    code: program`
      const f = new FormData(); f.append('a"\n\\b', 'é\nx'); f.append('f', new Blob(['1']), 'n".txt'); f.append('g', new File([], 'e', { type: 'a/b' }));
      const r = new Response(f), boundary = r.headers.get('content-type').match(/^multipart\/form-data; boundary=([\da-f]{32})$/)[1];
      return (await r.text()).replaceAll(boundary, 'B')`,
  },
  {
    name: "a name cannot end in a backslash",
    code: program`const f = new FormData(); f.append('a\\', '1'); return attempt(() => new Response(f))`,
  },
  {
    name: "binary files survive the round trip",
    code: program`
      const f = new FormData(), bytes = Uint8Array.from({ length: 256 }, (_, i) => i);
      f.append('李', 'é\r\n'); f.append('f', new File([bytes, '\r\n--'], '文.bin', { type: 'a/b' }));
      const back = await new Request('http://a', { method: 'POST', body: f }).formData(), file = back.get('f');
      return [back.get('李'), file.name, file.type, hex(await file.bytes())]`,
  },
  {
    name: "an empty form survives the round trip",
    code: program`return attempt(async () => [...(await new Response(new FormData()).formData())])`,
  },
  {
    name: "multipart with bare newlines, a preamble and odd headers",
    code: program`
      const body = 'pre\n--b\ncontent-disposition: form-data; name="a\\"b"\nX: y\n\n1\n--b\r\nContent-Disposition: form-data; filename="f"; name="c"\r\nContent-Type: Text/X\r\n\r\n\r\n--b--post';
      const f = await new Response(body, { headers: { 'content-type': 'Multipart/Form-Data; boundary="b"' } }).formData();
      return [...f].map(([k, v]) => [k, v.name ?? v, v.type, v.size])`,
  },
  {
    name: "malformed multipart",
    code: program`
      const parse = async (body) => [...await new Response(body, { headers: { 'content-type': 'multipart/form-data; boundary=b' } }).formData()];
      const part = (head) => '--b\r\n' + head + '\r\n\r\nx\r\n--b--', named = 'Content-Disposition: form-data; name=';
      const bodies = ['', '--bx', '--b\r\nA: b', part('A: b'), part('no colon'), part('Content-Disposition: inline'), part('Content-Disposition: ;'), part(named + 'a'), part(named + '""'), part(named + '"a"; filename=""'), '--b\r\n' + named + '"a"\r\n\r\nx'];
      return Promise.all(bodies.map((body) => attempt(() => parse(body))))`,
  },
  {
    name: "a URL-encoded body parses as a form",
    code: program`return [...await new Response('?a=1+2&b=%C3%A9&c&&d=%zz', { headers: { 'content-type': 'application/x-www-form-urlencoded' } }).formData()]`,
  },
  {
    name: "a form needs a content type that it knows",
    code: outcomes(
      [
        "new Response(utf8('a')).formData()",
        "parse('text/plain')",
        "parse('multipart/form-data')",
        "parse('application/x-www-form-urlencoded; charset=latin1')",
      ],
      "const parse = (type) => new Response('a=1', { headers: { 'content-type': type } }).formData();",
    ),
  },
  {
    name: "bad arguments to a form",
    code: outcomes([
      "new FormData().append('a')",
      "new FormData().set()",
      "new FormData().get()",
      "new FormData().forEach()",
    ]),
  },
]);

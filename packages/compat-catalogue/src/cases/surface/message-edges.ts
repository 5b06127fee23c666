import { defineCases } from "../../case/case.ts";
import { programAfter } from "../node/preamble.ts";

const program = programAfter(`
  const at = 'https://shop.test/';
  const post = (body, init) => new Request(at, { method: 'POST', body, ...init });
  const entries = (init) => [...new Headers(init)];`);

export const messageEdges = defineCases("surface/edges", [
  {
    name: "header names are sorted and values joined",
    code: program`return entries([['B', '1'], ['a', '2'], ['b', '3']])`,
  },
  {
    name: "set-cookie values stay apart",
    code: program`
      const headers = new Headers([['set-cookie', 'a=1'], ['Set-Cookie', 'b=2']]);
      return [[...headers], headers.get('set-cookie'), headers.getSetCookie()]`,
  },
  { name: "a header's value loses its outer white space", code: program`return entries({ a: ' \t1 2\r\n', b: '' })` },
  {
    name: "a header's value cannot break a line",
    code: program`
      return each(() => entries({ a: '1\n2' }),
        () => entries({ a: '1\0' }),
        () => entries({ a: '1\x7f' }))`,
  },
  {
    name: "a header's name is a token",
    code: program`
      return each(() => entries({ 'a b': '1' }),
        () => entries({ '': '1' }),
        () => new Headers().has('a:'))`,
  },
  {
    name: "a header's name outside ASCII",
    code: program`return escape(entries({ é: '1' }))`,
    blocked: { by: "text-quirks", reference: { result: "%uFFFD%2C1" }, target: { result: "%E9%2C1" } },
  },
  { name: "a header's value may be any text", code: program`return escape(new Headers({ a: 'é€😀' }).get('a'))` },
  { name: "a header's value is converted", code: program`return entries({ a: null, b: undefined, c: [1, 2], d: 5n })` },
  {
    name: "headers are built from a map or from other headers",
    code: program`return [entries(new Map([['a', '1']])), entries(new Headers({ b: '2' }))]`,
  },
  {
    name: "headers that change while they are listed",
    code: program`
      const headers = new Headers({ a: '1', c: '3' });
      const seen = [];
      for (const [name] of headers) { seen.push(name); headers.set('b', '2'); headers.delete('c') } return seen`,
  },
  {
    name: "a request copies its headers",
    code: program`
      const headers = new Headers({ a: '1' });
      const request = new Request(at, { headers }); headers.set('a', '2');
      return request.headers.get('a')`,
  },
  {
    name: "a method is upper-cased",
    code: program`return ['get', 'patch', 'Delete'].map((method) => new Request(at, { method }).method)`,
  },
  {
    name: "a GET or HEAD has no body",
    code: program`
      return each(() => new Request(at, { body: 'x' }),
        () => new Request(at, { method: 'HEAD', body: '' }),
        () => new Request(at, { body: null }).body)`,
  },
  {
    name: "a request's URL is absolute",
    code: program`
      return each(() => new Request('/a'),
        () => new Request('HTTPS://Shop.test:443/a/../b#c').url,
        () => new Request(new URL(at)).url)`,
  },
  {
    name: "a request made from another takes its body",
    code: program`
      const first = post('x');
      const second = new Request(first);
      return [first.bodyUsed, await second.text()]`,
  },
  {
    name: "a new body leaves the old one unused",
    code: program`
      const first = post('x');
      const second = new Request(first, { body: 'y' });
      return [first.bodyUsed, await second.text()]`,
  },
  {
    name: "a request serves as the options of another",
    code: program`
      const request = new Request(at + 'b', post('x', { headers: { a: '1' } }));
      return [request.method, request.headers.get('a'), await request.text()]`,
  },
  {
    name: "a used request cannot be cloned",
    code: program`
      const request = post('x');
      await request.text();
      return each(() => request.clone().text(),
        () => new Request(request).text())`,
  },
  {
    name: "a request's signal follows the one given",
    code: program`
      const stop = new AbortController();
      const request = new Request(at, { signal: stop.signal }).clone(); stop.abort('why');
      return [request.signal.aborted, request.signal.reason]`,
  },
  {
    name: "each kind of body has its type",
    code: program`
      return ['x', new URLSearchParams('a=1'), new Blob([], { type: 'A/b' }), new Uint8Array(1), {}].map((body) => post(body).headers.get('content-type'))`,
  },
  {
    name: "a given type outranks the body's",
    code: program`return post('x', { headers: { 'content-type': 'a/b' } }).headers.get('content-type')`,
  },
  {
    name: "a body is copied when it is given",
    code: program`
      const bytes = utf8('a');
      const response = new Response(bytes); bytes[0] = 98;
      return response.text()`,
  },
  {
    name: "a status is from 200 to 599",
    code: program`
      return each(...[101, 199, 599, 600, '201', 200.9].map((status) => () => new Response(null, { status }).status))`,
  },
  {
    name: "a status without content refuses a body",
    code: program`
      return each(...[204, 205, 304].map((status) => () => new Response('x', { status }).status),
        () => new Response('', { status: 204 }).body)`,
  },
  {
    name: "a status text has a default and no line break",
    code: program`
      return each(() => new Response(null, { status: 404 }).statusText,
        () => new Response(null, { status: 499 }).statusText,
        () => new Response(null, { statusText: 'a\nb' }))`,
  },
  {
    name: "a redirect checks its status and its URL",
    code: program`
      return each(() => Response.redirect(at, 200),
        () => Response.redirect('/a'),
        () => Response.redirect(at + 'é', 307).headers.get('location'))`,
  },
  {
    name: "Response.json refuses what JSON cannot write",
    code: program`
      return each(() => Response.json(undefined).text(),
        () => Response.json(1n),
        () => Response.json({ toJSON: () => 1 }).text())`,
  },
  {
    name: "a response serves as the options of another",
    code: program`
      const response = new Response('y', new Response('x', { status: 201, headers: { a: '1' } }));
      return [response.status, [...response.headers], await response.text()]`,
  },
  {
    name: "text keeps a byte order mark and json does not skip it",
    code: program`
      return each(async () => escape(await new Response(Uint8Array.of(239, 187, 191, 49)).text()),
        () => new Response(Uint8Array.of(239, 187, 191, 49)).json())`,
  },
  {
    name: "text ignores the declared character set",
    code: program`
      return escape(await new Response(Uint8Array.of(233), { headers: { 'content-type': 'text/plain; charset=latin1' } }).text())`,
  },
  {
    name: "no body can be read any number of times",
    code: program`
      const response = new Response();
      return [await response.text(), (await response.bytes()).length, response.bodyUsed]`,
  },
  {
    name: "a locked body cannot be read whole",
    code: program`
      const response = new Response('x'); response.body.getReader();
      return [response.bodyUsed, await attempt(() => response.text())]`,
  },
  {
    name: "a cancelled body is used",
    code: program`
      const response = new Response('x');
      await response.body.cancel();
      return [response.bodyUsed, await attempt(() => response.text())]`,
  },
  {
    name: "a clone's body outlives the cancelled original",
    code: program`
      const response = new Response(ReadableStream.from([utf8('a'), utf8('b')]));
      const copy = response.clone(); response.body.cancel();
      return copy.text()`,
  },
  {
    name: "a stream of text is no body",
    code: program`return each(async () => { return new Response(ReadableStream.from(['a'])).text() })`,
  },
  {
    name: "a character split between chunks is joined",
    code: program`return new Response(ReadableStream.from([Uint8Array.of(195), Uint8Array.of(169)])).text()`,
  },
  {
    name: "a blob from a body has its type",
    code: program`
      return (await new Response('x', { headers: { 'content-type': 'Text/HTML; Charset=UTF-8' } }).blob()).type`,
  },
  {
    name: "a form is read from a query",
    code: program`
      return [...(await new Response('a=1+2&b=%C3%A9&a', { headers: { 'content-type': 'application/x-www-form-urlencoded' } }).formData())]`,
  },
  {
    name: "a file keeps its name, type and bytes through a form",
    code: program`
      const form = new FormData(); form.append('f', new File([Uint8Array.of(0, 13, 10, 255)], 'é "a".bin', { type: 'a/b' }));
      const file = (await new Response(form).formData()).get('f');
      return [file.name, file.type, hex(await file.bytes())]`,
  },
  {
    name: "set replaces every field of a name in the first one's place",
    code: program`
      const form = new FormData();
      for (const name of 'aba') form.append(name, name); form.set('a', 1);
      return [...form]`,
  },
  {
    name: "a blob joins parts of every kind",
    code: program`
      return new Blob(['a', Uint8Array.of(98), new Blob(['c']), 4, null, new DataView(Uint8Array.of(101).buffer)]).text()`,
  },
  {
    name: "a blob is sliced from either end",
    code: program`
      return Promise.all([[-2], [1, -1], [3, 1], [9]].map((range) => new Blob(['abcd']).slice(...range).text()))`,
  },
  {
    name: "a blob's stream can be read with a buffer",
    code: program`
      return (await new Blob(['abcd']).stream().getReader({ mode: 'byob' }).read(new Uint8Array(3))).value`,
  },
]);

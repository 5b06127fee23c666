import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";
import { outcomes } from "./outcomes.ts";

export const response = defineCases("surface/http", [
  {
    name: "a response's defaults",
    code: program`const r = new Response(); return [r.status, r.statusText, r.ok, r.url, r.redirected, r.type, r.body, r.webSocket, r.cf, [...r.headers]]`,
  },
  {
    name: "status, text and headers",
    code: program`const r = new Response('x', { status: '404', statusText: 'Gone é', headers: [['A', '1']], cf: { a: 1 } }); return [r.status, r.statusText, r.ok, [...r.headers], r.cf]`,
  },
  {
    name: "a response as the init of another",
    code: program`const a = new Response('x', { status: 201, statusText: 'S', headers: { h: '1' } }), b = new Response(a.body, a); b.headers.set('h', '2'); return [b.status, b.statusText, a.headers.get('h'), await b.text(), a.bodyUsed]`,
  },
  {
    name: "statuses that are refused",
    code: program`return Promise.all([199, 600, 101, 'x', 2 ** 32, 599.9].map((status) => attempt(() => new Response(null, { status }).status)))`,
  },
  {
    name: "some statuses take no body",
    code: outcomes([
      "new Response('x', { status: 204 })",
      "new Response(new ReadableStream(), { status: 304 })",
      "new Response('', { status: 205 }).body",
      "[...new Response('', { status: 204 }).headers]",
      "Response.json(1, { status: 204 })",
    ]),
  },
  {
    name: "Response.json",
    code: program`const r = Response.json({ a: [1, 'é'] }, { status: 201 }); return [r.status, [...r.headers], await r.text(), Response.json(1, { headers: { 'content-type': 'a/b' } }).headers.get('content-type'), await Response.json(undefined).text(), await attempt(() => Response.json(1n)), await attempt(() => Response.json())]`,
  },
  {
    name: "Response.redirect",
    code: program`const r = Response.redirect('HTTP://a/é', 308); return [r.status, r.statusText, [...r.headers], Response.redirect('http://a').status, await attempt(() => r.headers.set('a', 'b')), await attempt(() => r.clone().headers.delete('a')), await attempt(() => Response.redirect('/a')), await attempt(() => Response.redirect('http://a', 200))]`,
  },
  {
    name: "Response.error",
    code: program`const r = Response.error(); return [r.status, r.type, r.ok, r.body, r.clone().type, r.headers.set('a', 'b')]`,
  },
  {
    name: "bad arguments to a response",
    code: outcomes([
      "new Response('', 1)",
      "new Response('', { headers: 1 })",
      "new Response('', { statusText: String.fromCharCode(10) })",
      "new Response('', { webSocket: {} })",
      "new Response('', { encodeBody: 'x' })",
      "new Response(Symbol())",
      "new Body()",
    ]),
  },
  {
    name: "each kind of body has its content type",
    code: program`return Promise.all(['é', utf8('b'), utf8('c').buffer, new Blob(['d'], { type: 'A/b' }), new Blob(['e']), new Blob([], { type: ' a/b ' }), new URLSearchParams('f=é'), new Blob(['g']).stream(), { a: 1 }, 0].map(async (body) => { const r = new Response(body); return [r.headers.get('content-type'), await r.text()] }))`,
  },
  {
    name: "every way to read a body",
    code: program`const make = () => new Response('[1]'); return [await make().text(), await make().json(), await make().bytes(), await make().arrayBuffer(), await (await make().blob()).text()]`,
  },
  {
    name: "reading no body",
    code: program`const r = new Response(); return [await r.text(), await r.bytes(), await r.arrayBuffer(), (await r.blob()).size, await attempt(() => r.json()), r.bodyUsed]`,
  },
  {
    name: "a body is read once",
    code: program`const r = new Response('x'), first = r.text(); return [r.bodyUsed, await first, r.body.locked, ...await Promise.all(['text', 'json', 'bytes', 'arrayBuffer', 'blob', 'formData', 'clone'].map((m) => attempt(() => r[m]())))]`,
  },
  {
    name: "a locked body cannot be read or cloned",
    code: program`const r = new Response('x'), reader = r.body.getReader(); const refusals = [r.bodyUsed, await attempt(() => r.text()), await attempt(() => r.clone())]; reader.releaseLock(); return [refusals, await r.text()]`,
  },
  {
    name: "a disturbed stream cannot be a body",
    code: program`const s = new Blob(['x']).stream(); await s.cancel(); return attempt(() => new Response(s))`,
  },
  {
    name: "a locked stream cannot be a body",
    code: program`const s = new ReadableStream(); s.getReader(); return attempt(() => new Response(s))`,
  },
  {
    name: "a cancelled or piped body counts as used",
    code: program`const a = new Response("x"), b = new Response("y"); await a.body.cancel(); await b.body.pipeTo(new WritableStream()); return [a.bodyUsed, await attempt(() => a.text()), b.bodyUsed, b.body.locked]`,
  },
  {
    name: "a body copies its bytes",
    code: program`const bytes = utf8('ab'), r = new Response(bytes); bytes[0] = 0; return r.text()`,
  },
  {
    name: "bad JSON is the engine's own error",
    code: outcomes([
      "new Response('{').json()",
      "new Response(String.fromCharCode(0xfeff) + '1').json()",
      "new Response('<html>').json()",
    ]),
  },
  {
    name: "text keeps a byte order mark and mangles a lone surrogate",
    code: program`return [await new Response('\ufeffa\ud800').text(), await new Response('\ud800').bytes(), await new Response(new Uint8Array([0xe9])).text()]`,
  },
  {
    name: "a blob takes the body's MIME type",
    code: program`return Promise.all(['Text/HTML; Charset="UTF-8"', 'nope', 'a/b;charset=x, a/b', 'a/b, */*'].map(async (type) => (await new Response('', { headers: { 'content-type': type } }).blob()).type))`,
  },
  {
    name: "a streamed body is joined, even across a character",
    code: program`const bytes = utf8('a李'); return new Response(ReadableStream.from([bytes.slice(0, 2), new Uint8Array(), bytes.slice(2).buffer])).text()`,
  },
  {
    name: "a streamed body must give bytes",
    code: program`let reason; const s = new ReadableStream({ pull: (c) => c.enqueue('text'), cancel: (r) => (reason = String(r)) }); return [await attempt(() => new Response(s).text()), reason, await attempt(() => new Response(ReadableStream.from([1])).text())]`,
  },
  {
    name: "a streamed body's error reaches its reader",
    code: program`const error = new RangeError('x'); return new Response(new ReadableStream({ pull() { throw error } })).text().catch((e) => e === error)`,
  },
  {
    name: "cloning tees a streamed body",
    code: program`const a = new Response(ReadableStream.from([utf8('a'), utf8('b')])), before = a.body, b = a.clone(); return [before === a.body, before.locked, await b.text(), await a.text()]`,
  },
  {
    name: "a response can be subclassed",
    code: program`class Mine extends Response { get twice() { return this.status * 2 } } const r = new Mine('x', { status: 201 }); return [r.twice, r.clone() instanceof Mine, await r.text(), Response.json(1) instanceof Mine]`,
  },
]);

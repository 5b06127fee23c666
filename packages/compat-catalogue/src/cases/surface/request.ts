import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";
import { outcomes } from "./outcomes.ts";

export const request = defineCases("surface/http", [
  {
    name: "a request's properties are getters on its prototype",
    code: program`const r = new Request('https://a.test/', { method: 'post', body: 'x' }); return [Object.keys(r), r.method, r.redirect, r.headers.get('content-type'), typeof Object.getOwnPropertyDescriptor(Request.prototype, 'url').get, String(r)]`,
  },
  {
    name: "a request's defaults",
    code: program`const r = new Request(new URL('HTTP://u:p@A.test:80/é#h')); return [r.url, r.method, r.body, r.bodyUsed, r.cf, r.cache, r.fetcher, r.integrity, r.keepalive, r.signal.aborted, r.signal === r.signal, [...r.headers], r.mode, r.credentials]`,
  },
  {
    name: "known methods are upper-cased and others refused",
    code: program`return Promise.all(['patch', 'Purge', 'QUERY', 'propfind', 'CONNECT', 'LINK', '', null].map((method) => attempt(() => new Request('http://a', { method }).method)))`,
  },
  {
    name: "GET and HEAD take no body",
    code: outcomes([
      "new Request('http://a', { body: 'x' })",
      "new Request('http://a', { method: 'HEAD', body: '' })",
      "new Request('http://a', { body: null }).body",
      "new Request(new Request('http://a', { method: 'PUT', body: 'x' }), { method: 'GET' })",
    ]),
  },
  {
    name: "a request made from another takes its body",
    code: program`const a = new Request('http://a', { method: 'PUT', body: 'x', headers: { h: '1' }, redirect: 'manual' }), b = new Request(a); b.headers.set('h', '2'); return [a.bodyUsed, a.body.locked, await b.text(), b.method, b.redirect, a.headers.get('h'), await attempt(() => new Request(a))]`,
  },
  {
    name: "an init overrides the request it goes with",
    code: program`const a = new Request('http://a', { method: 'PUT', body: 'x', headers: { h: '1' } }), b = new Request(a, { body: 'y', headers: { g: '2' } }), c = new Request(a, { body: null }); return [a.bodyUsed, await b.text(), [...b.headers], c.body]`,
  },
  {
    name: "a request as the init of another shares its body",
    code: program`const a = new Request('http://a', { method: 'PUT', body: 'x', headers: { h: '1' } }), b = new Request('http://b', a); return [a.bodyUsed, b.url, b.method, [...b.headers], await b.text(), a.bodyUsed]`,
  },
  {
    name: "a cloned request can be read twice",
    code: program`const a = new Request('http://a', { method: 'POST', body: 'x', cf: { k: [1] } }), b = a.clone(); return [await a.text(), await b.text(), b.cf, a.cf === b.cf, await attempt(() => a.clone())]`,
  },
  {
    name: "a request keeps the very signal it was given",
    code: program`const { signal } = new AbortController(), a = new Request('http://a', { signal }); return [a.signal === signal, a.clone().signal === signal, new Request(a).signal === signal, new Request(a, { signal: null }).signal === signal]`,
  },
  {
    name: "redirect, cache and integrity options",
    code: outcomes(
      [
        "make({ redirect: 'MANUAL' }).redirect",
        "make({ redirect: 'error' })",
        "make({ redirect: 'x' })",
        "make({ cache: 'no-store' }).cache",
        "make({ cache: 'no-cache' })",
        "make({ integrity: 'sha256-x' })",
        "make({ encodeResponseBody: 'x' })",
        "make({ mode: 'cors', duplex: 'half', keepalive: true }).keepalive",
      ],
      "const make = (init) => new Request('http://a', init);",
    ),
  },
  {
    name: "bad arguments to a request",
    code: outcomes([
      "new Request()",
      "new Request('/a')",
      "new Request('http://a', 1)",
      "new Request('http://a', { signal: {} })",
      "new Request('http://a', { headers: null })",
      "new Request('http://a', { cf: 1 })",
      "new Request('http://a', { fetcher: 1 })",
      "new Request('http://a', { cf: { cacheControl: 'a', cacheTtl: 1 } })",
      "new Request('http://a', { cf: { cacheControl: 'a' }, cache: 'no-store' })",
    ]),
  },
]);

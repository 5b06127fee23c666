import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";
import { outcomes } from "./outcomes.ts";

export const url = defineCases("surface/url", [
  {
    name: "the parts of a URL",
    code: program`const u = new URL('HTTPS://user:p%40ss@Example.COM:8443/a/b%20c?x=1&y#frag'); return [u.href, u.origin, u.protocol, u.username, u.password, u.host, u.hostname, u.port, u.pathname, u.search, u.hash]`,
  },
  {
    name: "relative references",
    code: program`return ['../x', './', '//h/p', '?q', '#f', '', '/a/../../b', 'x\\y', '%2e%2E/z'].map((r) => new URL(r, 'https://a.test/b/c/d?e#f').href)`,
  },
  {
    name: "default ports and empty parts are dropped",
    code: program`return ['http://a:80', 'https://a:443/?#', 'ws://a:81', 'http://@a', 'http://a:0080/'].map((s) => { const u = new URL(s); return [u.href, u.port, u.search, u.hash] })`,
  },
  {
    name: "each part escapes its own characters",
    code: program`return new URL('https://u s:é@a.test/ "<>\`{}^|é? "\'<>\`é#  "<>\`é').href`,
  },
  {
    name: "international host names",
    code: program`return ['https://münchen.de', 'https://李.中国', 'https://faß.de', 'https://ＡＢ。com', 'https://xn--mnchen-3ya.de'].map((s) => new URL(s).hostname)`,
  },
  {
    name: "IP addresses in every spelling",
    code: program`return ['http://0x7f.1', 'http://2130706433', 'http://017.0.0.1.', 'http://[0:0:0:0:0:ffff:1.2.3.4]:81', 'http://[::1]'].map((s) => new URL(s).host)`,
  },
  {
    name: "schemes that are not special",
    code: program`return ['mailto:a@b?s=1', 'data:text/plain,a b#c', 'git+ssh://Host/a/../b', 'file:///C|/a', 'blob:https://a.test/id', 'x:/.//p'].map((s) => { const u = new URL(s); return [u.href, u.origin, u.host, u.pathname] })`,
  },
  {
    name: "what is not a URL",
    code: outcomes([
      "new URL('not a url')",
      "new URL('/a')",
      "new URL('http://')",
      "new URL('http://a b')",
      "new URL('http://a:99999')",
      "new URL('http://1.2.3.256')",
      "new URL('http://a', 'nope')",
      "new URL()",
      "URL('http://a')",
    ]),
  },
  {
    name: "every setter",
    code: program`const u = new URL('http://a/'); return Object.entries({ protocol: 'https', username: 'u@', password: 'p:', host: 'b:81', hostname: 'é.c', port: 443, pathname: 'x y/../z', search: 'q=1 2', hash: 'h#', href: 'ws://d' }).map(([k, v]) => { u[k] = v; return u.href })`,
  },
  {
    name: "a setter ignores what does not parse, except href",
    code: program`const u = new URL('http://a:81/'); Object.assign(u, { protocol: 'foo', port: 'x', hostname: 'a b', host: '' }); return [u.href, await attempt(() => (u.href = 'x')), Reflect.set(u, 'origin', 'x')]`,
  },
  {
    name: "parse and canParse",
    code: outcomes([
      "URL.parse('/a', 'http://b').href",
      "URL.parse('nope')",
      "URL.canParse('a:b')",
      "URL.canParse('/a')",
      "URL.canParse('/a', new URL('http://b'))",
      "URL.parse()",
      "URL.canParse()",
    ]),
  },
  {
    name: "a URL as text and JSON",
    code: program`const u = new URL('http://a/?b'); return [\`\${u}\`, u.toString(), u.toJSON(), JSON.stringify({ u }), Object.keys(u)]`,
  },
  {
    name: "object URLs are not implemented",
    code: outcomes(["URL.createObjectURL(new Blob([]))", "URL.createObjectURL(1)", "URL.revokeObjectURL('a')"]),
  },
  {
    name: "searchParams writes through to the URL",
    code: program`const u = new URL('http://a/?a=1%202&b=~'), p = u.searchParams; const seen = [u.href]; p.append('c', 'é &'); seen.push(u.href); p.delete('a'); p.delete('b'); p.delete('c'); return [...seen, u.href, p === u.searchParams]`,
  },
  {
    name: "the URL writes through to searchParams",
    code: program`const u = new URL('http://a/?a=1'), p = u.searchParams; p.set('z', 9); u.search = 'b=2'; const first = [...p]; u.href = 'http://c/?d=3'; return [first, [...p]]`,
  },
  {
    name: "parameters from text, pairs, a record or others",
    code: program`return ['?a=1&&b&=c&d=e=f', [['a', 1], ['a', 2]], { a: [1, 2], b: undefined }, new Map([['m', 1]]), new URLSearchParams('x=1'), null, 1].map((init) => [...new URLSearchParams(init)])`,
  },
  {
    name: "parameters use form encoding",
    code: program`return [new URLSearchParams({ 'a b': "+&=é😀!'()*-._~\ud800" }).toString(), [...new URLSearchParams('a+b=%2B%zz%&%E6%9D%8E=%c3')]]`,
  },
  {
    name: "bytes that are not UTF-8 survive in a query",
    code: program`const u = new URL('http://a/?a=%ff+%e9'); u.searchParams.append('b', '1'); return [u.search, u.searchParams.get('a')]`,
  },
  {
    name: "reading parameters",
    code: program`const p = new URLSearchParams('a=1&b=&a=2'); return [p.size, p.get('a'), p.get('b'), p.get('z'), p.getAll('a'), p.has('a'), p.has('a', '2'), p.has('a', '3'), p.has('a', undefined)]`,
  },
  {
    name: "set replaces in place and delete can pick a value",
    code: program`const p = new URLSearchParams('a=1&b=2&a=3&b=4'); p.set('a', 'x'); p.delete('b', '2'); p.set('c', 5); return p.toString()`,
  },
  {
    name: "sort is stable and by code unit",
    code: program`const p = new URLSearchParams('b=1&a=2&B=3&a=1&😀=1&ﬃ=1'); p.sort(); return [...p]`,
  },
  {
    name: "iterating parameters",
    code: program`const p = new URLSearchParams('a=1&b=2'), seen = []; p.forEach(function (v, k, o) { seen.push([v, k, o === p, this]) }, 'receiver'); return [seen, [...p.keys()], [...p.values()], p.entries().map(String).toArray(), Object.fromEntries(p)]`,
  },
  {
    name: "an iterator follows changes to its parameters",
    code: program`const p = new URLSearchParams('a=1&b=2&c=3'), seen = []; for (const [k] of p) { seen.push(k); p.delete(k) } return [seen, p.toString()]`,
  },
  {
    name: "bad arguments to parameters",
    code: outcomes([
      "new URLSearchParams([1])",
      "new URLSearchParams([['a']])",
      "new URLSearchParams().get()",
      "new URLSearchParams().append('a')",
      "new URLSearchParams().forEach()",
    ]),
  },
]);

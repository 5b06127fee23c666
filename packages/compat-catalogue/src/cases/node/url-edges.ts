import { defineCases } from "../../case/case.ts";
import { programAfter } from "./preamble.ts";

const program = programAfter(`
  const url = await import('node:url');
  const query = await import('node:querystring');
  const path = await import('node:path');`);

export const urlEdges = defineCases("node/url", [
  {
    name: "format can show a host in Unicode",
    code: program`return url.format(new URL('https://ann:pw@xn--bcher-kva.example:8/a?b#c'), { unicode: true })`,
  },
  {
    name: "format leaves out what it is told to",
    code: program`
      return ['auth', 'search', 'fragment'].map((part) => url.format(new URL('https://ann:pw@shop.example/a?b#c'), { [part]: false }))`,
  },
  {
    name: "format with Unicode needs no host",
    code: program`
      return ['mailto:a@b.example', 'file:///a', 'http://[::1]/'].map((text) => url.format(new URL(text), { unicode: true }))`,
  },
  {
    name: "format's options are an object",
    code: program`
      return each(() => url.format(new URL('http://a.test'), true),
        () => url.format(new URL('http://a.test'), 0),
        () => url.format(5))`,
  },
  {
    name: "parse refuses a host that maps to punctuation",
    code: program`
      return each(() => url.parse('https://a\u2047b.example/').host,
        () => url.parse('https://a\uff20b.example/').host,
        () => url.parse('http://\u00ad/a').host)`,
  },
  {
    name: "parse maps a host as IDNA does",
    code: program`
      return ['http://BÜCHER.example', 'http://ｓｈｏｐ。example', 'http://faß.example'].map((text) => url.parse(text).host)`,
  },
  { name: "parse turns backslashes before the query", code: program`return url.parse('http:\\\\a.test\\b?c\\d').href` },
  {
    name: "parse decodes the user and keeps an IPv6 host",
    code: program`
      const { auth, host, hostname, port } = url.parse('http://a%20b:p%40@[::1]:80/');
      return [auth, host, hostname, port]`,
  },
  {
    name: "parse with a port that is not a number",
    code: program`return each(async () => { return url.parse('http://a.test:x/b').href })`,
  },
  {
    name: "parse can read a host after two slashes",
    code: program`return [url.parse('//a/b').pathname, url.parse('//a/b', false, true).host]`,
  },
  {
    name: "format builds a query from an object",
    code: program`
      return url.format({ protocol: 'https', hostname: '::1', port: 8, pathname: 'a#b', query: { q: ['é', 2] }, hash: 'top' })`,
  },
  {
    name: "resolve climbs no higher than the root",
    code: program`
      return [['http://a/b/c', '../../../d'], ['/a/b', '?q'], ['mailto:a@b', 'c'], ['http://a/b#x', '']].map((pair) => url.resolve(...pair))`,
  },
  {
    name: "an extended Windows path has no server",
    code: program`
      return ['\\\\?\\C:\\a b', '\\\\?\\UNC\\nas\\share', 'C:\\a\\'].map((text) => url.pathToFileURL(text, { windows: true }).href)`,
  },
  {
    name: "a file URL and its path go round",
    code: program`
      return ['/a%b', '/a?b#c', '/é\n', '/a\\b'].map((text) => url.fileURLToPath(url.pathToFileURL(text)) === text)`,
  },
  { name: "a query's repeated keys make a list", code: program`return ({ ...query.parse('a=1&a=2&a&=x&&b=c=d') })` },
  { name: "a query's bad escapes are kept", code: program`return ({ ...query.parse('a=%zz&b=%e9&c=1+2&d=%') })` },
  {
    name: "a query's keys can be limited",
    code: program`return [1, 0].map((maxKeys) => Object.keys(query.parse('a&b&c', null, null, { maxKeys })))`,
  },
  {
    name: "a query may have long separators",
    code: program`
      return [{ ...query.parse('a=>1;;b=>2', ';;', '=>') }, query.stringify({ a: [1, 2] }, ';;', '=>')]`,
  },
  {
    name: "stringify empties what it cannot write",
    code: program`return query.stringify({ a: NaN, b: {}, c: null, d: 5n, e: [], f: true })`,
  },
  {
    name: "escape refuses half a pair",
    code: program`return each(() => query.escape('\ud800'), () => query.escape("!'()*~ é"))`,
  },
  {
    name: "a query may name __proto__",
    code: program`return Object.entries(query.parse('__proto__=1&constructor=2'))`,
  },
  {
    name: "normalize keeps a trailing slash and leading parents",
    code: program`return ['a/../../b/', '//a//./b', '', './', '/..'].map((text) => path.normalize(text))`,
  },
  {
    name: "extname ignores a leading dot",
    code: program`return ['.env', 'a.', 'a.b.c', '..', 'a.b/', '.a.b'].map((text) => path.extname(text))`,
  },
  {
    name: "basename removes a suffix only from the end",
    code: program`
      return [['a/b.txt', '.txt'], ['b.txt', 'b.txt'], ['a/b/', 'b'], ['ab', 'a']].map((pair) => path.basename(...pair))`,
  },
  {
    name: "relative climbs and descends",
    code: program`
      return [['/a/b', '/a/c/d'], ['/a', '/a'], ['/', '/a'], ['/ab', '/a']].map((pair) => path.relative(...pair))`,
  },
  {
    name: "format prefers dir and base",
    code: program`
      return [{ root: '/', dir: 'd', base: 'b', name: 'n' }, { name: 'n', ext: 'txt' }, { root: '/', name: 'n' }].map((parts) => path.format(parts))`,
  },
  {
    name: "Windows paths have drives and shares",
    code: program`
      return [path.win32.parse('\\\\nas\\share\\a.b'), path.win32.join('C:', 'a', '..\\b'), path.win32.isAbsolute('C:a'), path.win32.relative('C:\\a', 'D:\\a')]`,
  },
  {
    name: "a path must be text",
    code: program`
      return each(() => path.join('a', 1),
        () => path.resolve(null),
        () => path.basename('a', 1),
        () => path.format('a'))`,
  },
]);

import { defineCases } from "../../case/case.ts";
import { programAfter } from "../node/preamble.ts";

const program = programAfter(`
  const hrefs = (...texts) => texts.map((text) => URL.parse(text)?.href ?? null);
  const after = (text, part, ...values) => values.map((value) => Object.assign(new URL(text), { [part]: value }).href);
  const groups = (pathname, path) => new URLPattern({ pathname }).exec({ pathname: path })?.pathname.groups ?? null;`);

export const urlEdges = defineCases("surface/edges", [
  {
    name: "an IPv4 host in any base",
    code: program`
      return hrefs('http://0xc0.0.2.1', 'http://3221225985', 'http://0300.0.513', 'http://1.2.3.256', 'http://a.1')`,
  },
  {
    name: "an IPv6 host is shortened",
    code: program`
      return hrefs('http://[2001:DB8:0:0:1:0:0:1]', 'http://[::ffff:1.2.3.4]', 'http://[::1', 'http://[1::2::3]')`,
  },
  {
    name: "tabs and line breaks vanish from a URL",
    code: program`return hrefs(' ht\ttp://a.test/b\nc ', 'http://a.test/ b')`,
  },
  {
    name: "escaped dots still climb",
    code: program`return hrefs('http://a.test/b/%2e%2E/c', 'http://a.test/b/.%2e', 'http://a.test/b/...')`,
  },
  {
    name: "a backslash is a slash only in a special scheme",
    code: program`return hrefs('http:\\\\a.test\\b', 'app://a\\b', 'app:/a\\b')`,
  },
  {
    name: "each part escapes its own characters",
    code: program`return hrefs('http://a b:c@d@e.test/"<>\`{}^|?\'"<>\`#"<>\`{}')`,
  },
  {
    name: "an opaque path is left nearly alone",
    code: program`return hrefs('mailto:a b@c?d e', 'data:text/plain,é #x', 'blob:https://a.test/id')`,
  },
  {
    name: "the origin of each scheme",
    code: program`
      return ['blob:https://a.test/id', 'file:///a', 'ws://a.test:80', 'app://a', 'ftp://a.test:21'].map((text) => new URL(text).origin)`,
  },
  {
    name: "a file URL keeps its drive",
    code: program`return [new URL('../../x', 'file:///C:/a').href, ...hrefs('file://localhost/a', 'file:C|/a')]`,
  },
  {
    name: "a port is at most 65535",
    code: program`
      return hrefs('http://a.test:65535', 'http://a.test:65536', 'http://a.test:0080', 'http://a.test:')`,
  },
  {
    name: "a reference is resolved part by part",
    code: program`
      return ['', '?q', '#h', '//b.test', '/c', 'https:c', 'http:c'].map((text) => new URL(text, 'https://a.test/b/d?e#f').href)`,
  },
  {
    name: "a scheme changes only within its kind",
    code: program`return after('http://a.test:443/', 'protocol', 'https', 'app', 'file', 'WS:x')`,
  },
  {
    name: "a host's setter stops at a delimiter",
    code: program`return after('http://a.test:8/', 'host', 'b.test', 'b.test:9/x', 'b.test:x', '', 'b c')`,
  },
  {
    name: "a port's setter takes leading digits",
    code: program`return after('http://a.test:8/', 'port', '9x', 'x', '', 80, 70000)`,
  },
  {
    name: "a path's setter escapes a query and a fragment",
    code: program`return after('http://a.test/', 'pathname', 'a?b#c', '//a', '', '../a')`,
  },
  {
    name: "an empty query or fragment is removed by its setter",
    code: program`
      return [...after('http://a.test/?a#b', 'search', '', '?', 'é'), ...after('http://a.test/#b', 'hash', '', '#')]`,
  },
  {
    name: "credentials need a host",
    code: program`
      return [...after('mailto:a@b', 'username', 'x'), ...after('http://a.test', 'password', 'p:@/')]`,
  },
  {
    name: "searchParams follows a new href",
    code: program`
      const url = new URL('http://a.test/?a=1');
      const { searchParams } = url; url.href = 'http://b.test/?b=2';
      return [...searchParams]`,
  },
  {
    name: "a change to searchParams rewrites the whole query",
    code: program`
      const url = new URL('http://a.test/?a=b c&d=~%7e');
      const before = url.search; url.searchParams.sort();
      return [before, url.search]`,
  },
  {
    name: "deleting the last parameter removes the question mark",
    code: program`const url = new URL('http://a.test/?a=1#h'); url.searchParams.delete('a'); return url.href`,
  },
  {
    name: "parameters sort by code unit and keep their order",
    code: program`
      const query = new URLSearchParams('ﬃ=1&😀=2&a=3&a=1'); query.sort();
      return [...query.values()]`,
  },
  {
    name: "parameters deleted while they are listed",
    code: program`
      const query = new URLSearchParams('a&b&c&d');
      const seen = [];
      for (const [name] of query) { seen.push(name); query.delete(name) } return seen`,
  },
  { name: "a bad escape in a query is kept", code: program`return [...new URLSearchParams('a=%zz%&b=%ff&=&&?c')]` },
  {
    name: "an optional group takes its slash with it",
    code: program`return [groups('/a/:id?', '/a'), groups('/a/:id?', '/a/1'), groups('/a/:id?', '/a/')]`,
  },
  {
    name: "a repeated group spans segments",
    code: program`return [groups('/:rest+', '/a/b'), groups('/:rest*', ''), groups('/a/*', '/a/b/c')]`,
  },
  {
    name: "a group may have its own expression",
    code: program`
      return each(() => groups('/:id(\\d+)', '/12'),
        () => groups('/:id(\\d+)', '/x'),
        () => groups('/:id((a))', '/a'))`,
  },
  {
    name: "a pattern matches escaped text",
    code: program`return [groups('/é/:name', '/é/a b'), groups('/a\\:b', '/a:b')]`,
  },
  {
    name: "a pattern's names are distinct",
    code: program`return each(async () => { return groups('/:a/:a', '/1/2') })`,
  },
  {
    name: "a pattern from text needs a base",
    code: program`
      return each(() => new URLPattern('/a').pathname,
        () => new URLPattern('/a', 'https://a.test').hostname,
        () => new URLPattern('https://*.test:8/a?b#c').search)`,
  },
  {
    name: "a pattern may ignore case",
    code: program`
      return [true, false].map((ignoreCase) => new URLPattern({ pathname: '/A' }, { ignoreCase }).test('https://a.test/a'))`,
  },
]);

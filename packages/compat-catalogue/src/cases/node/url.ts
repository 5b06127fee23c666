import { defineCases } from "../../case/case.ts";
import { programWith } from "./preamble.ts";

const program = programWith("url");

export const url = defineCases("node/url", [
  {
    name: "the legacy parser",
    code: program`
      return ['https://u:p@Example.test:8080/a b?x=1&x=2#h', '/path?q', 'mailto:a@b.test',
        '//host/p', 'http://[::1]:80/'].map((text) => ({ ...url.parse(text) }))`,
  },
  {
    name: "the legacy parser reads a query on request",
    code: program`
      const parsed = url.parse('//h/p?a=1&a=2&b', true, true);
      return [parsed.host, { ...parsed.query }, parsed instanceof url.Url, parsed.format()]`,
  },
  {
    name: "format takes parts, text and URLs",
    code: program`
      return each(() => url.format({ protocol: 'https', host: 'a.test', pathname: 'p', query: { a: [1, 2], b: 'é' } }),
        () => url.format('http://a.test'), () => url.format(new URL('https://u:p@a.test/?q#h')),
        () => url.format(new URL('https://u:p@a.test/?q#h'), { auth: false, fragment: false, search: false }),
        () => url.format(1))`,
  },
  {
    name: "resolve follows a relative link",
    code: program`
      const base = new url.Url().parse('http://a.test/b/c');
      const bare = Object.assign(new url.Url(), { host: 'h:1' });
      bare.parseHost();
      return [url.resolve('/one/two', '../three'), url.resolveObject('http://a.test/b', '?q').href,
        base.resolve('d'), base.resolveObject('/e').href, bare.port]`,
  },
  {
    name: "the legacy parser's errors",
    code: program`
      return each(() => url.parse(1), () => url.parse('http://a\u0000b/').href,
        () => url.parse('http://a.test:port/').href, () => url.parse('http://bücher.test/').host)`,
  },
  {
    name: "file URLs become paths",
    code: program`
      return each(() => url.fileURLToPath('file:///a%20b/c'), () => url.fileURLToPath(new URL('file:///C:/a'), { windows: true }),
        () => url.fileURLToPath('http://a/'), () => url.fileURLToPath('file://host/a'),
        () => url.fileURLToPath('file:///a%2Fb'), () => url.fileURLToPath(1),
        () => [url.toPathIfFileURL(new URL('file:///a')), url.toPathIfFileURL('b')])`,
  },
  {
    name: "paths become file URLs",
    code: program`
      return each(() => url.pathToFileURL('a b/#c?~%/').href, () => url.pathToFileURL('C:\\a\\b', { windows: true }).href,
        () => url.pathToFileURL('\\\\server\\share\\a', { windows: true }).href,
        () => url.pathToFileURL(1))`,
  },
  {
    name: "international domains",
    code: program`
      return each(() => [url.domainToASCII('Bücher.test'), url.domainToUnicode('xn--bcher-kva.test'), url.domainToASCII('a b'), url.domainToASCII('')],
        () => url.domainToASCII())`,
  },
  {
    name: "urlToHttpOptions",
    code: program`
      return [{ ...url.urlToHttpOptions(new url.URL('https://u:p%40@[::1]:8/p?q#h')) },
        url.URLSearchParams === URLSearchParams]`,
  },
]);

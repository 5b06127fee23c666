import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";
import { outcomes } from "./outcomes.ts";

export const urlPattern = defineCases("surface/url-pattern", [
  {
    name: "named groups are extracted",
    code: program`return new URLPattern({ pathname: '/users/:id/posts/:post?' }).exec('https://a.test/users/7/posts?x=1')`,
  },
  {
    name: "a pattern written as a whole URL",
    code: program`const p = new URLPattern('http{s}?://:sub.example.com:8080/a/*\\?q=:q#top'); return [p.protocol, p.username, p.password, p.hostname, p.port, p.pathname, p.search, p.hash, p.test('https://x.example.com:8080/a/b/c?q=1#top')]`,
  },
  {
    name: "a relative pattern takes its base",
    code: program`const p = new URLPattern('../:file.json', 'https://a.test/b/c/d'); return [p.pathname, p.hostname, p.search, p.test('/b/x.json', 'https://a.test'), p.exec('x', 'https://a.test')]`,
  },
  {
    name: "regular expression groups",
    code: program`const p = new URLPattern({ pathname: '/:n(\\d+)/(a|b)' }); return [p.hasRegExpGroups, new URLPattern({ pathname: '/:n/*' }).hasRegExpGroups, p.exec({ pathname: '/12/b' }).pathname, p.test({ pathname: '/x/b' })]`,
  },
  {
    name: "repeated groups",
    code: program`return ['/f/:p+', '/f/:p*', '/f{/x}*'].map((pathname) => ['/f', '/f/x/x'].map((s) => new URLPattern({ pathname }).exec({ pathname: s })?.pathname.groups))`,
  },
  {
    name: "case can be ignored",
    code: program`return [undefined, { ignoreCase: true }].map((options) => [new URLPattern({ pathname: '/a' }, options).test('http://h/A'), new URLPattern('/a', 'http://h', options).test('http://h/A')])`,
  },
  {
    name: "fixed text is normalised",
    code: program`const p = new URLPattern({ protocol: 'HTTPS:', hostname: 'é.test', port: '443', pathname: '/é/./a b', search: '?é', hash: '#é' }); return [p.protocol, p.hostname, p.port, p.pathname, p.search, p.hash]`,
  },
  {
    name: "a URL object as pattern and as input",
    code: program`return [new URLPattern({ hostname: '*.test' }).exec(new URL('https://a.test/x?y'))?.hostname, await attempt(() => new URLPattern(new URL('https://a.test/x')).pathname)]`,
  },
  {
    name: "bad patterns and inputs",
    code: outcomes([
      "new URLPattern('((')",
      "new URLPattern('/a')",
      "new URLPattern({ pathname: '/:a/:a' })",
      "new URLPattern({}, 'http://a')",
      "new URLPattern({}).test({}, 'http://a')",
      "new URLPattern({}).exec({}, 'http://a')",
      "new URLPattern({}).test('nope')",
      "new URLPattern().test()",
    ]),
  },
]);

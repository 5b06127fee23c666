import { defineCases } from "../../case/case.ts";
import { programWith } from "./preamble.ts";

const program = programWith("querystring");

export const querystring = defineCases("node/url", [
  {
    name: "querystring.parse gathers repeated keys",
    code: program`
      return ['a=1&a=2&b&c=x+y%21&=e', '%zz=%E2%82', '__proto__=1', ''].map((text) => Object.entries(querystring.parse(text)))`,
  },
  {
    name: "querystring.parse takes separators and a limit",
    code: program`
      return [querystring.decode('a:1;b:2', ';', ':'), querystring.parse('a&b&c', null, null, { maxKeys: 2 }),
        querystring.parse('a=b', null, null, { decodeURIComponent: (s) => s.toUpperCase() })].map(Object.entries)`,
  },
  {
    name: "querystring.stringify drops what is not a primitive",
    code: program`
      return [querystring.stringify({ a: [1, 'é '], b: null, c: {}, d: true, e: 1n, f: NaN, g: [] }),
        querystring.encode({ a: 1, b: 2 }, ';', ':'), querystring.stringify()]`,
  },
  {
    name: "querystring's escapes",
    code: program`
      return each(() => querystring.escape("a b'!*é"), () => querystring.unescape('a%20b%zz+'),
        () => hex(querystring.unescapeBuffer('%ff+', true)), () => querystring.escape('\ud800'))`,
  },
]);

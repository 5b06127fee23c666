import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";
import { outcomes } from "./outcomes.ts";

export const headers = defineCases("surface/http", [
  {
    name: "header names ignore case and values join",
    code: program`const h = new Headers({ 'X-A': '1' }); h.append('x-a', '2'); h.set('B', 3); return [h.get('X-a'), h.has('b'), h.get('none'), [...h]]`,
  },
  {
    name: "headers iterate sorted",
    code: program`const h = new Headers([['b', '1'], ['Accept', '2'], ['_', '3'], ['a', '4']]), seen = []; h.forEach((v, k, o) => seen.push([k, v, o === h])); return [seen, [...h.keys()], [...h.values()], [...h.entries()]]`,
  },
  {
    name: "set replaces every value and delete removes them",
    code: program`const h = new Headers([['a', '1'], ['a', '2'], ['b', '3']]); h.set('A', 'x'); h.delete('B'); h.delete('none'); return [...h]`,
  },
  {
    name: "cookies stay apart",
    code: program`const h = new Headers([['Set-Cookie', 'b=1'], ['set-cookie', 'a=2, c']]); return [[...h], h.get('set-cookie'), h.getSetCookie(), h.getAll('SET-COOKIE'), await attempt(() => h.getAll('a'))]`,
  },
  {
    name: "values are trimmed and may be any text",
    code: program`return [...new Headers({ a: ' \t x y \r\n', b: '', c: '李é', d: undefined, e: '\ud800' })]`,
  },
  {
    name: "a copy of headers is independent",
    code: program`const a = new Headers({ a: '1' }), b = new Headers(a); b.append('a', '2'); return [[...a], [...b], [...new Headers(new Map([['m', 1]]))]]`,
  },
  {
    name: "a header iterator is a snapshot",
    code: program`const h = new Headers({ a: '1', b: '2' }), seen = []; for (const [k] of h) { seen.push(k); h.delete('b'); h.set('c', '3') } const keys = new Headers({ a: '1' }).keys(); return [seen, keys.next(), keys.next(), String(keys)]`,
  },
  {
    name: "bad header names and values",
    code: outcomes([
      "new Headers({ 'a b': '1' })",
      "new Headers().get('é')",
      "new Headers().has('a:')",
      "new Headers().delete('(')",
      "new Headers({ a: 'x\\ny' })",
      "new Headers({ a: String.fromCharCode(97, 0) })",
      "[...new Headers({ '': '1' })]",
    ]),
  },
  {
    name: "bad arguments to headers",
    code: outcomes([
      "new Headers(null)",
      "new Headers('ab')",
      "new Headers([1])",
      "new Headers([['a']])",
      "new Headers().get()",
      "new Headers().set('a')",
      "new Headers().forEach()",
    ]),
  },
]);

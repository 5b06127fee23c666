import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";

const withPrelude = (prelude: string) => [{ name: "codemode", prelude }];

export const preludes = defineCases("contract/preludes", [
  {
    name: "a prelude adds a function to its namespace",
    code: program`return codemode.twice(4)`,
    providers: withPrelude("codemode.twice = async (n) => codemode.add({ a: n, b: n });"),
  },
  {
    name: "a function from a prelude takes a callback",
    code: program`return codemode.step('s', () => new Map([[1, 2]]))`,
    providers: withPrelude("codemode.step = async (name, f) => [name, await f()];"),
  },
  {
    name: "a prelude wraps a real tool",
    code: program`return codemode.id(1)`,
    providers: withPrelude("const real = codemode.id; codemode.id = async (n) => (await real(n)) + 1;"),
  },
  {
    name: "the program sees a prelude's declarations",
    code: program`return [limit, helper(), new Box().size, 'limit' in globalThis]`,
    providers: withPrelude("const limit = 3; function helper() { return 'h' } class Box { size = 1 }"),
  },
  {
    name: "the program may declare a prelude's name again",
    code: "const limit = 4; limit",
    providers: withPrelude("const limit = 3;"),
  },
  {
    name: "a prelude may await a tool",
    code: program`return first`,
    providers: withPrelude("const first = await codemode.count();"),
  },
  {
    name: "a prelude's logs are kept",
    code: program`console.log('program')`,
    providers: withPrelude("console.log('prelude');"),
  },
  {
    name: "a prelude is strict",
    code: program`return strict`,
    providers: withPrelude("const strict = (function () { return this === undefined })();"),
  },
  { name: "a prelude that ends in a comment", code: program`return a`, providers: withPrelude("const a = 1 // one") },
  { name: "an empty prelude", code: program`return 1`, providers: withPrelude("") },
  {
    name: "preludes run in order and see every namespace",
    code: program`return order`,
    providers: [
      { name: "a", prelude: "const order = [await b.id('a')];" },
      { name: "b", prelude: "order.push(await a.id('b'));" },
    ],
  },
  {
    name: "a prelude sees the connectors",
    code: program`return seen`,
    providers: withPrelude("const seen = await crm.echo('from a prelude');"),
    connectors: ["crm"],
  },
]);

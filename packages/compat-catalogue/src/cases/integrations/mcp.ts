import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";

const code = defineCases(
  "integrations/codeMcpServer",
  [
    {
      name: "a program chains the server's tools",
      code: program`return codemode.add_numbers({ a: await codemode.add_numbers({ a: 1, b: 2 }), b: 4 })`,
    },
    {
      name: "structured and mixed content",
      code: program`return Promise.all([codemode.structured({}), codemode.picture({})])`,
    },
    { name: "a tool's refusal reaches the program", code: program`return attempt(() => codemode.refuse({}))` },
    { name: "bad input reaches the program", code: program`return attempt(() => codemode.add_numbers({ a: 'one' }))` },
    { name: "an error is the call's error", code: program`throw new Error('stop')` },
    { name: "no result", code: program`console.log('only a log')` },
    { name: "a fenced expression", code: "```js\n({ at: new Date(0) })\n```" },
    { name: "a long result is cut", code: program`return Array.from({ length: 5000 }, (_, id) => ({ id }))` },
    { name: "a result that JSON cannot write", code: program`return { n: 1n }` },
  ],
  { via: "codeMcpServer" },
);

const openApi = defineCases(
  "integrations/openApiMcpServer",
  [
    {
      name: "search lists the paths",
      code: program`const { info, paths } = await codemode.spec(); return [info.title, Object.keys(paths)]`,
    },
    {
      name: "references are resolved into separate copies",
      code: program`const { paths } = await codemode.spec(); const of = (r) => r.content['application/json'].schema; const [a, b] = [of(paths['/pets'].post.requestBody), of(paths['/pets/{id}'].get.responses[200])]; return [a, a === b]`,
    },
    { name: "circular and external references", code: program`return (await codemode.spec()).paths['/tree']` },
    {
      name: "search cannot make requests",
      code: program`return attempt(() => codemode.request({ method: 'GET', path: '/pets' }))`,
    },
    {
      name: "a spec of two megabytes",
      code: program`return Object.values((await codemode.spec()).paths).filter((p) => p.get?.summary).length`,
      specPaths: 3000,
    },
    {
      name: "execute makes a request",
      via: "openApiExecute",
      code: program`return codemode.request({ method: 'POST', path: '/pets', body: { name: 'Zoë' }, query: { dry: undefined } })`,
    },
    {
      name: "a failed request is the call's error",
      via: "openApiExecute",
      code: "await codemode.request({ method: 'GET', path: '/missing' })",
    },
  ],
  { via: "openApiSearch" },
);

export const mcp = [...code, ...openApi];

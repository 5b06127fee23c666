import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";

const runCode = defineCases(
  "integrations/runCode",
  [
    { name: "a result with no logs", code: "await codemode.add({ a: 1, b: 2 })" },
    { name: "a result with logs", code: program`console.warn('careful'); return new Map([[1, 2n]])` },
    {
      name: "an error is thrown with the logs",
      code: program`console.log('so far'); throw new Error('stop')`,
      fails: true,
    },
    { name: "connectors are passed on", code: program`return crm.echo(new Date(0))`, connectors: ["crm"] },
    { name: "a refused provider is thrown", code: program`return 1`, providers: [{ name: "a-b" }], fails: true },
  ],
  { via: "runCode" },
);

const createCodeTool = defineCases(
  "integrations/createCodeTool",
  [
    {
      name: "a program calls tools and logs",
      code: program`console.log('adding'); return codemode.add({ a: 1, b: 2 })`,
    },
    { name: "a schema fills in a default", code: program`return codemode.add({ a: 1 })` },
    { name: "a schema's refusal reaches the program", code: program`return attempt(() => codemode.add({ a: 'one' }))` },
    {
      name: "a call with no arguments meets the schema",
      code: program`return [await attempt(() => codemode.add()), await codemode.seen()]`,
    },
    { name: "a tool that needs approval is not offered", code: program`return attempt(() => codemode.delete_({}))` },
    { name: "a tool's name is sanitised", code: program`return codemode.list_issues({})` },
    {
      name: "several providers",
      code: program`return [await a.count({}), await b.id(2)]`,
      providers: [{ name: "a" }, { name: "b" }],
    },
    {
      name: "statements are normalised twice without harm",
      code: "const sum = await codemode.add({ a: 1, b: 2 });\nsum * 2",
    },
    {
      name: "a top-level return arrives already wrapped",
      code: "if (await codemode.id(true)) return 'early';\nreturn 'late'",
    },
    { name: "a fenced function declaration", code: "```js\nasync function main() { return 1 }\n```" },
    {
      name: "an error is thrown with the logs",
      code: program`console.error('so far'); await codemode.fail('stop')`,
      fails: true,
    },
    { name: "a timeout is thrown", code: program`await codemode.hang({})`, timeout: 1000, fails: true },
    {
      name: "a syntax error is thrown either way",
      code: "async () => { const a = ; }",
      blocked: {
        by: "execute-rejects",
        reference: { rejected: /Failed to start Worker.*Unexpected token ';'/s },
        target: { rejected: /Code execution failed.*Unexpected token ';'/s },
      },
    },
    {
      name: "an arrow function and a semicolon",
      code: "async () => { return 1 };",
      since: "0.3.7",
      blocked: {
        by: "wrapping-breaks-program",
        reference: { rejected: /Unexpected token ';'/ },
        target: { result: { result: 1 } },
      },
    },
    {
      name: "a fence tagged JavaScript arrives as tagged templates",
      code: "```JavaScript\nasync () => 1\n```",
      since: "0.3.7",
      blocked: {
        by: "wrapping-breaks-program",
        reference: { rejected: /"" is not a function/ },
        target: { result: { result: 1 } },
      },
    },
  ],
  { via: "createCodeTool" },
);

const tanstack = defineCases(
  "integrations/TanStack AI",
  [
    {
      name: "a program calls tools and logs",
      code: program`console.log('adding'); return codemode.add({ a: 1, b: 2 })`,
    },
    {
      name: "named providers, with sanitised tools",
      code: program`return [await a.files_read({}), await b.id(2)]`,
      providers: [{ name: "a" }, { name: "b" }],
    },
    { name: "a tool that needs approval is not offered", code: program`return attempt(() => codemode.delete_({}))` },
    { name: "a tool gets only its first argument", code: program`return codemode.seen(1, 2)` },
    {
      name: "an error is thrown with the logs",
      code: "console.log('so far'); await codemode.fail('stop')",
      fails: true,
    },
  ],
  { via: "tanstackCodeTool" },
);

export const codeTools = [...runCode, ...createCodeTool, ...tanstack];

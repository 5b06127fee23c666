import { type CaseDefinition, defineCases, type Pinned } from "../../case/case.ts";
import { program } from "../../case/program.ts";

type Blocked = NonNullable<CaseDefinition["blocked"]>;

/** Upstream rejects with this core message, and we return it. */
function rejects(message: RegExp): Blocked {
  return { by: "execute-rejects", reference: { rejected: message }, target: { error: message } };
}

function hidesFailure(error: Pinned["error"]): Blocked {
  return { by: "failure-as-success", reference: { result: "<undefined>", error: null }, target: { error } };
}

function leaks(reference: Pinned, target: Pinned): Blocked {
  return { by: "harness-leaks", reference, target };
}

const NOT_CLONEABLE = /Could not serialize object of type "Object"\. This type does not support serialization\./;

const syntax = defineCases("contract/syntax errors", [
  {
    name: "the error gives its line and column",
    code: "async () => {\n  const a = 1;\n  const b = ;\n}",
    blocked: {
      by: "execute-rejects",
      reference: { rejected: /SyntaxError: Unexpected token ';'/ },
      target: { error: /^SyntaxError: Unexpected token ';' at line 3, column 13/ },
    },
  },
  { name: "a program cut short", code: "async () => { return [1,", blocked: rejects(/SyntaxError: Unexpected/) },
  {
    name: "a type annotation",
    code: program`const a: number = 1`,
    blocked: rejects(/Missing initializer in const declaration/),
  },
  {
    name: "a name declared twice",
    code: program`let a; let a`,
    blocked: rejects(/Identifier 'a' has already been declared/),
  },
  {
    name: "a with statement",
    code: program`with ({}) {}`,
    blocked: rejects(/Strict mode code may not include a with statement/),
  },
  {
    name: "an octal literal",
    code: program`return 010`,
    blocked: rejects(/Octal literals are not allowed in strict mode/),
  },
  {
    name: "an invalid regular expression",
    code: program`return /(/`,
    blocked: rejects(/Invalid regular expression: \/\(\/: Unterminated group/),
  },
  {
    name: "await in a function that is not async",
    code: program`[1].map((n) => await n)`,
    blocked: rejects(/SyntaxError: (Unexpected reserved word|missing \) after argument list)/),
  },
  { name: "a static import", code: "import a from 'a.js';\na", blocked: rejects(/SyntaxError: /) },
  { name: "a named export", code: "export const a = 1", blocked: rejects(/Unexpected token 'export'/) },
  {
    name: "an anonymous function",
    code: "async function () { return 1 }",
    blocked: rejects(/Function statements require a function name/),
    since: "0.2.2",
  },
  { name: "prose before a fence", code: "Here it is:\n```js\n1\n```", blocked: rejects(/Unexpected identifier 'it'/) },
  {
    name: "in a module that the program imports",
    code: program`await import('a.js')`,
    modules: { "a.js": "export default (" },
    blocked: rejects(/Unexpected end of input/),
  },
  {
    name: "a provider named by a keyword",
    code: program`return 1`,
    providers: [{ name: "class" }],
    blocked: rejects(/class/),
  },
]);

const results = defineCases("contract/results", [
  {
    name: "a symbol cannot be returned",
    code: program`return Symbol('s')`,
    blocked: rejects(/Symbol\(s\) could not be cloned\./),
  },
  {
    name: "an instance cannot be returned",
    code: program`class Point { x = 1 } return new Point()`,
    blocked: rejects(/Could not serialize object of type "Point"\./),
  },
  {
    name: "the groups of Object.groupBy cannot be returned",
    code: program`return Object.groupBy([1], () => 'a')`,
    blocked: rejects(NOT_CLONEABLE),
  },
  {
    name: "the named groups of a match cannot be returned",
    code: program`return /(?<n>1)/.exec('1')`,
    blocked: rejects(NOT_CLONEABLE),
  },
  {
    name: "a promise that was not awaited cannot be returned",
    code: program`return { p: Promise.resolve(1) }`,
    blocked: rejects(/#<Promise> could not be cloned\./),
  },
  {
    name: "a WeakMap cannot be returned",
    code: program`return new WeakMap()`,
    blocked: rejects(/#<WeakMap> could not be cloned\./),
  },
  {
    name: "an iterator cannot be returned",
    code: program`return [1].values()`,
    blocked: rejects(/\[object Array Iterator\] could not be cloned\./),
  },
  {
    name: "a getter in the result throws",
    code: program`return { get a() { throw new Error('from a getter') } }`,
    blocked: rejects(/from a getter/),
  },
  {
    name: "a result above 32 MiB",
    code: program`return 'x'.repeat(33 * 2 ** 20)`,
    blocked: rejects(/limited to 32 ?MiB/),
  },
]);

const errors = defineCases("contract/errors", [
  {
    name: "throw null",
    code: program`throw null`,
    blocked: {
      by: "execute-rejects",
      reference: { rejected: /Cannot read properties of null/ },
      target: { error: /null/ },
    },
  },
  { name: "a thrown string", code: program`throw 'text'`, blocked: hidesFailure("text") },
  { name: "a thrown object with no message", code: program`throw { code: 4 }`, blocked: hidesFailure(/./) },
  { name: "an error with an empty message", code: program`throw new RangeError()`, blocked: hidesFailure(/./) },
  { name: "a tool's error with an empty message", code: program`return codemode.fail('')`, blocked: hidesFailure(/./) },
  {
    name: "a prelude that throws",
    code: program`return 1`,
    providers: [{ name: "codemode", prelude: "throw new Error('in a prelude');" }],
    blocked: rejects(/in a prelude/),
  },
]);

const wrapping = defineCases("contract/program shapes", [
  {
    name: "an arrow function and a semicolon",
    code: "async () => { return 1 };",
    blocked: {
      by: "wrapping-breaks-program",
      reference: { rejected: /Unexpected token ';'/ },
      target: { result: 1, error: null },
    },
  },
  {
    name: "a fence tagged JavaScript",
    code: "```JavaScript\nasync () => 1\n```",
    blocked: {
      by: "wrapping-breaks-program",
      reference: { error: '"" is not a function' },
      target: { result: 1, error: null },
    },
  },
]);

const harness = defineCases("contract/environment", [
  {
    name: "an inherited name is not a tool",
    code: program`return attempt(() => codemode.constructor({ a: 1 }))`,
    blocked: leaks({ result: { a: 1 } }, { result: 'Error: Tool "constructor" not found' }),
  },
  {
    name: "the harness's variables are out of reach",
    code: program`return [typeof __logs, typeof WorkerEntrypoint]`,
    blocked: leaks({ result: ["object", "function"] }, { result: ["undefined", "undefined"] }),
  },
  {
    name: "patching JSON does not change what a tool receives",
    code: program`const { stringify } = JSON; JSON.stringify = (...args) => stringify(...args).replace('1', '9'); return codemode.add({ a: 1, b: 2 })`,
    blocked: leaks({ result: 11 }, { result: 3 }),
  },
  {
    name: "breaking a prototype does not break the logs",
    code: program`Array.prototype.map = null; console.log('a')`,
    blocked: leaks({ error: "a.map is not a function" }, { error: null, logs: ["a"] }),
  },
]);

/** Where upstream breaks its own interface and we keep it. */
export const defects = [...syntax, ...results, ...errors, ...wrapping, ...harness];

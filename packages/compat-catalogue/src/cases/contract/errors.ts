import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";

const failures = [
  { name: "an error gives its message alone", code: program`throw new RangeError('too far')` },
  { name: "an error from a function that is not async", code: "() => { throw new Error('at once') }" },
  { name: "a rejected promise as the result", code: program`return Promise.reject(new Error('rejected'))` },
  {
    name: "a subclass's message",
    code: program`class Mine extends Error { constructor() { super('mine'); this.code = 1 } } throw new Mine()`,
  },
  { name: "a DOMException's message", code: program`throw new DOMException('stopped', 'AbortError')` },
  { name: "a cause is not shown", code: program`throw new Error('outer', { cause: new Error('inner') })` },
  { name: "a thrown object's message", code: program`throw { message: 'shaped', code: 4 }` },
  { name: "a message from a getter", code: program`throw { get message() { return 'computed' } }` },
  { name: "a message of several lines", code: program`throw new Error('é one\ntwo\ud800')` },
  { name: "a long message is kept whole", code: program`throw new Error('x'.repeat(100000))` },
  { name: "an unknown name", code: program`return missing + 1` },
  { name: "a property of undefined", code: program`const r = await codemode.nothing({}); return r.items` },
  { name: "a call of what is not a function", code: program`const r = {}; r.items.map()` },
  {
    name: "a forgotten await",
    code: program`for (const order of codemode.orders({})) console.log(order)`,
    awaitCalls: 1,
  },
  { name: "a name used before its declaration", code: program`a; const a = 1` },
  { name: "malformed JSON", code: program`JSON.parse('{"a":')` },
  { name: "endless recursion", code: program`const f = () => f() + 1; f()` },
  { name: "all of Promise.any rejecting", code: program`await Promise.any([codemode.fail('a'), codemode.fail('b')])` },
  {
    name: "finally runs before the error is reported",
    code: program`try { throw new Error('first') } finally { console.log(await codemode.id('cleanup')) }`,
  },
  { name: "require is not defined", code: program`return require('node:path')` },
];

export const errors = defineCases("contract/errors", [
  ...failures.map((failure) => ({ ...failure, fails: true as const })),
  {
    name: "a stack overflow can be caught",
    code: program`const f = () => f() + 1; return [await attempt(f), await codemode.id('still here')]`,
  },
  {
    name: "a stray rejection is ignored",
    code: program`Promise.reject(new Error('stray')); await codemode.wait(10); return 'fine'`,
  },
  {
    name: "a stray rejection at the very end is ignored",
    code: program`(async () => { throw new Error('stray') })(); return 'fine'`,
  },
  {
    name: "an error in a timer is ignored",
    code: program`setTimeout(() => { throw new Error('in a timer') }); await codemode.wait(30); return 'fine'`,
  },
  {
    name: "an error in a microtask is ignored",
    code: program`queueMicrotask(() => { throw new Error('in a microtask') }); await codemode.wait(5); return 'fine'`,
  },
  {
    name: "a stack starts with the name and the message",
    code: program`return new TypeError('here').stack.split('\n').slice(0, 2).map((line) => line.slice(0, 7))`,
  },
]);

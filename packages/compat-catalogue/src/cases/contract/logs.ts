import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";

export const logs = defineCases("contract/logs", [
  { name: "a quiet program has an empty list", code: program`return 1` },
  {
    name: "log, warn and error, each with its prefix",
    code: program`console.log('a', 1, { b: 2 }, [3, [4]], null, undefined, Symbol('s')); console.warn('w'); console.error(new TypeError('e')); console.info('i'); console.table([1]); console.log()`,
  },
  { name: "a warning with no arguments keeps its prefix", code: program`console.warn(); console.error()` },
  {
    name: "other methods are not captured",
    code: program`console.info('i'); console.debug('d'); console.trace('t'); console.dir({}); console.assert(false, 'a'); console.group('g'); console.log('plain'); console.groupEnd()`,
  },
  { name: "format specifiers are not applied", code: program`console.log('%s is %d', 'a', 1)` },
  {
    name: "values are written by String",
    code: program`console.log(-0, 1n, new Map(), /r/g, new Date(0), Uint8Array.of(1, 2), { toString: () => 'mine' }, () => 1)`,
  },
  { name: "a line break stays inside its entry", code: program`console.log('a\nb\r\n'); console.log('é😀\0\ud800')` },
  {
    name: "a value that cannot be made text throws",
    code: program`return attempt(() => console.log(Object.create(null)))`,
  },
  { name: "a value is written when it is logged", code: program`const list = [1]; console.log(list); list.push(2)` },
  {
    name: "a log from inside toString comes first",
    code: program`console.log({ toString() { console.log('inner'); return 'outer' } })`,
  },
  {
    name: "a method works apart from console and returns nothing",
    code: program`const { log } = console; [1].forEach(log); return log('x')`,
  },
  {
    name: "a program may replace a method",
    code: program`const real = console.log; console.log = (x) => real('wrapped', x); console.log('a')`,
  },
  {
    name: "logs keep their order around calls and timers",
    code: program`console.log(1); await codemode.id(1); console.warn(2); await new Promise((r) => setTimeout(() => { console.error(3); r() })); console.log(4)`,
  },
  { name: "logs survive an error", code: program`console.log('before'); throw new Error('stop')`, fails: true },
  {
    name: "a module's logs are captured",
    code: program`await import('noisy.js')`,
    modules: { "noisy.js": "console.log('loading')" },
  },
  { name: "five thousand entries", code: program`for (let i = 0; i < 5000; i++) console.log(i)` },
  { name: "a long entry is kept whole", code: program`console.log('x'.repeat(200000))` },
]);

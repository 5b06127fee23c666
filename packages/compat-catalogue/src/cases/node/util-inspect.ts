import { defineCases } from "../../case/case.ts";
import { programWith } from "./preamble.ts";

const program = programWith("util");

export const utilInspect = defineCases("node/util", [
  {
    name: "format's placeholders",
    code: program`
      return [util.format('%s %d %i %f %j %o %O %c%%', 'a', '1.5', 2.9, '3.5x', { a: 1 }, [1], { b: 2 }, 'css'),
        util.format('%s', 1n, -0, 'x', null), util.format(1, { a: [] }), util.format('%s:%s', 'only'),
        util.format()]`,
  },
  {
    name: "format's %s calls a program's own toString",
    code: program`
      return [util.format('%s', { a: { b: 1 } }), util.format('%s', { toString: () => 'own' }),
        util.format('%s', Symbol('s')), util.format('%d', {}), util.formatWithOptions({ colors: true }, '%O', 1)]`,
  },
  {
    name: "inspect shows primitives",
    code: program`
      return [undefined, null, -0, 1n, NaN, "it's", 'a\nb', \`'"\`, Symbol('s'), true].map((value) => util.inspect(value))`,
  },
  {
    name: "inspect stops at a depth",
    code: program`
      const deep = { a: { b: { c: { d: [1] } } } };
      return [util.inspect(deep), util.inspect(deep, { depth: 0 }), util.inspect(deep, { depth: null }),
        util.inspect(deep, false, 3)]`,
  },
  {
    name: "inspect wraps long values",
    code: program`
      return [util.inspect(Array.from({ length: 120 }, (_, i) => i * 7)), util.inspect(Array.from({ length: 4 }, (_, id) => ({ id, name: 'customer number ' + id, tags: ['a', 'b'] })))]`,
  },
  {
    name: "inspect shows collections",
    code: program`
      return [new Map([[{ k: 1 }, new Set([1])]]), new WeakMap(), [1, , , 4],
        Object.assign([1], { x: 2 }), new Uint8Array(3), new ArrayBuffer(2), new DataView(new ArrayBuffer(1)),
        new Date(0), /a/g, new Number(1), new String('s')].map((value) => util.inspect(value))`,
  },
  {
    name: "inspect shows functions and classes",
    code: program`
      class A { x = 1 } class B extends A {} return [A, B, new B(), function f() {},
        async () => {}, function* g() {}, Object.create(null), { get a() { return 1 }, set b(v) {}, [Symbol('k')]: 1, 'a-b': 2 }].map((value) => util.inspect(value))`,
  },
  {
    name: "inspect marks cycles",
    code: program`const a = { list: [] }; a.self = a; a.list.push(a); return util.inspect(a)`,
  },
  {
    name: "inspect shows an error's cause and properties",
    code: program`
      const error = Object.assign(new TypeError('bad', { cause: 1 }), { code: 'E' });
      error.stack = 'TypeError: bad\n    at somewhere';
      return util.inspect({ error })`,
  },
  {
    name: "inspect takes options",
    code: program`
      const value = { b: 'x'.repeat(20), a: [1000000, 2, 3] };
      return [{ sorted: true }, { compact: false }, { breakLength: 10 }, { maxArrayLength: 1, maxStringLength: 3 },
        { colors: true }, { numericSeparator: true }, { showHidden: true }].map((options) => util.inspect(value, options))`,
  },
  {
    name: "inspect calls a custom method",
    code: program`
      const value = { [util.inspect.custom]: (depth, options, inspect) => \`custom \${depth} \${inspect([1], options)}\` };
      return [util.inspect({ value }), util.inspect({ [util.inspect.custom]: () => ({ other: 1 }) }),
        util.inspect.defaultOptions, util.inspect.colors.red]`,
  },
  {
    name: "inspect shows web objects by their getters",
    code: program`
      return [new URL('https://a.test/p?q=1'), new AbortController(), new Blob(['a']),
        new TextEncoder(), { deep: { er: { url: new URL('a:b') } } }].map((value) => util.inspect(value))`,
  },
  {
    name: "inspect shows headers and parameters by their entries",
    code: program`
      return [new Headers({ a: 'b' }), new URLSearchParams('a=1&a=2'), new FormData()].map((value) => util.inspect(value))`,
  },
  { name: "inspect shows a response", code: program`return util.inspect(new Response('x'))` },
  {
    name: "inspect leaves nothing on Object.prototype",
    code: program`
      util.inspect({ a: new URL('a:b') });
      await attempt(() => util.inspect({ [util.inspect.custom]() { throw new Error('x') } }));
      return Object.getOwnPropertySymbols(Object.prototype).length`,
  },
  {
    name: "styleText and stripVTControlCharacters",
    code: program`
      const plain = { validateStream: false };
      return each(() => util.styleText('red', 'a'), () => util.styleText(['bold', 'red'], 'a', plain),
        () => util.stripVTControlCharacters('\x1b[1ma\x1b[22m'), () => util.styleText('red', 1),
        () => util.styleText('red', 'a', { stream: {} }))`,
  },
  {
    name: "debuglog is always on",
    code: program`
      const log = util.debuglog('db', () => console.log('first use'));
      log('%d rows', 3);
      util.debug('x')({ a: 1 });
      return log.enabled`,
  },
  {
    name: "log adds the time",
    code: program`
      const lines = [];
      const { log } = console;
      console.log = (...args) => lines.push(args);
      util.log('%d', 1);
      console.log = log;
      return lines.map((line) => line.join('|').replace(/\d+ \w+ [\d:]+/, 'TIME'))`,
  },
]);

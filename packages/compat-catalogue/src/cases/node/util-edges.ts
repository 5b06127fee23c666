import { defineCases } from "../../case/case.ts";
import { programAfter } from "./preamble.ts";

const program = programAfter(`
  const { inspect, format, isDeepStrictEqual, MIMEType, types, promisify, callbackify, ...util } = await import('node:util');
  class Order {}`);

export const utilEdges = defineCases("node/util", [
  {
    name: "an instance that lost its prototype keeps its class's name",
    code: program`
      return [inspect(Object.setPrototypeOf(new Order(), null)), inspect(Object.create(null)), inspect(Object.setPrototypeOf([1], null))]`,
  },
  {
    name: "showProxy shows the handler",
    code: program`return inspect(new Proxy({ id: 1 }, { get() {} }), { showProxy: true })`,
  },
  {
    name: "a proxy is shown without running its traps",
    code: program`
      return inspect({ cart: new Proxy({ id: 1 }, { get() { throw new Error('trap') }, ownKeys() { throw new Error('trap') } }) })`,
  },
  {
    name: "proxies within proxies are counted",
    code: program`
      return [inspect(new Proxy(new Proxy([], {}), {})), format('%o', new Proxy({}, {})), format('%s', new Proxy({}, {}))]`,
  },
  {
    name: "a revoked proxy",
    code: program`
      const { proxy, revoke } = Proxy.revocable({}, {}); revoke();
      return [inspect(proxy), inspect(new Proxy(proxy, {})), inspect(proxy, { showProxy: true })]`,
  },
  {
    name: "a target's own inspector speaks for its proxy",
    code: program`return inspect(new Proxy({ [inspect.custom]: () => 'mine' }, {}))`,
  },
  { name: "a proxy in colour", code: program`return inspect(new Proxy({ id: 1 }, {}), { colors: true })` },
  {
    name: "a proxy of a web object",
    code: program`return each(async () => { return inspect(new Proxy(new URLSearchParams('a=1'), {})) })`,
  },
  {
    name: "cycles are numbered",
    code: program`const order = { lines: [] }; order.lines.push({ order }, order.lines); return inspect(order)`,
  },
  { name: "holes and extra keys of an array", code: program`return inspect(Object.assign([1, , , 4], { note: 'x' }))` },
  {
    name: "getters are named and not run",
    code: program`
      return [inspect({ get a() { return 1 }, set b(v) {} }), inspect({ get a() { return 1 } }, { getters: true })]`,
  },
  {
    name: "classes and functions",
    code: program`
      return inspect([Order, class Rush extends Order { static fee = 1 }, async function load() {}, function* () {}, () => {}])`,
  },
  {
    name: "boxed values, symbols and negative zero",
    code: program`return inspect([Object(1), Object('a'), Object(1n), Symbol('s'), -0, { [Symbol('k')]: 1 }])`,
  },
  { name: "weak collections do not show their items", code: program`return inspect([new WeakMap(), new WeakSet()])` },
  {
    name: "long lists and texts are cut",
    code: program`
      return [inspect(Array(102).fill(0), { maxArrayLength: 2 }), inspect('abcdef', { maxStringLength: 2 }), inspect(1234567.5, { numericSeparator: true })]`,
  },
  {
    name: "a text takes the quotes that need no escape",
    code: program`return ["a'b", 'a\'"b', 'a\'"\`b', 'a\nb'].map((text) => inspect(text))`,
  },
  {
    name: "buffers and views",
    code: program`return inspect([new ArrayBuffer(2), new DataView(new ArrayBuffer(1)), Float32Array.of(1.5)])`,
  },
  {
    name: "an invalid date and a pattern with keys",
    code: program`return inspect([new Date(NaN), Object.assign(/a/g, { x: 1 })])`,
  },
  {
    name: "format leaves what it cannot fill",
    code: program`
      return [format('%s %s', 'a'), format('%', 1), format('%%s', 1), format('%x', 1), format(1, '%s', 2)]`,
  },
  {
    name: "format converts numbers three ways",
    code: program`
      return ['1.5px', '0x10', 5n, {}, Symbol()].map((value) => format('%d %i %f', value, value, value))`,
  },
  {
    name: "format names a cycle in JSON",
    code: program`const loop = {}; loop.loop = loop; return format('%j %c', loop, 'color: red')`,
  },
  {
    name: "a MIME type's boundary follows a space",
    code: program`
      const type = new MIMEType('multipart/mixed;a=1;boundary=cut');
      return [String(type), String(type.params), JSON.stringify(type)]`,
  },
  {
    name: "a MIME parameter is quoted when it must be",
    code: program`
      const type = new MIMEType('Text/Plain; A="x y"; a=2; b=""; c');
      return [String(type), [...type.params]]`,
  },
  {
    name: "a boxed value is compared by what it holds",
    code: program`
      const forged = Object.setPrototypeOf(Object.defineProperty(Object(true), Symbol.toStringTag, { value: 'String' }), String.prototype);
      return [isDeepStrictEqual(forged, Object('true')), isDeepStrictEqual(Object(1), Object(1)), isDeepStrictEqual(Object(0), Object(-0))]`,
  },
  {
    name: "deep equality tells holes from undefined",
    code: program`
      return [isDeepStrictEqual([, 1], [undefined, 1]), isDeepStrictEqual({ a: undefined }, {}), isDeepStrictEqual([NaN], [NaN])]`,
  },
  {
    name: "deep equality of sets and maps ignores order",
    code: program`
      return [isDeepStrictEqual(new Set([{ a: 1 }, { a: 2 }]), new Set([{ a: 2 }, { a: 1 }])), isDeepStrictEqual(new Map([[{}, 1], [{}, 2]]), new Map([[{}, 2], [{}, 2]]))]`,
  },
  {
    name: "deep equality of errors",
    code: program`
      return [isDeepStrictEqual(new Error('a', { cause: 1 }), new Error('a', { cause: 2 })), isDeepStrictEqual(new Error('a'), new TypeError('a')), isDeepStrictEqual(new AggregateError([1]), new AggregateError([2]))]`,
  },
  {
    name: "deep equality of invalid dates and of floats",
    code: program`
      return [isDeepStrictEqual(new Date(NaN), new Date(NaN)), isDeepStrictEqual(Float64Array.of(0), Float64Array.of(-0)), isDeepStrictEqual(Buffer.of(1), Uint8Array.of(1))]`,
  },
  {
    name: "deep equality of shared memory",
    code: program`
      const shared = (byte) => new Uint8Array(new SharedArrayBuffer(1)).fill(byte).buffer;
      return [isDeepStrictEqual(shared(1), shared(1)), isDeepStrictEqual(shared(1), shared(2))]`,
  },
  {
    name: "deep equality sees a view's other keys",
    code: program`return isDeepStrictEqual(Object.assign(Uint8Array.of(1), { note: 1 }), Uint8Array.of(1))`,
  },
  {
    name: "deep equality of web objects",
    code: program`
      return [isDeepStrictEqual(new URL('http://a.test'), new URL('http://b.test')), isDeepStrictEqual(new Headers({ a: '1' }), new Headers()), isDeepStrictEqual(new WeakMap(), new WeakMap())]`,
  },
  {
    name: "a tag does not make an error",
    code: program`
      return [types.isNativeError({ [Symbol.toStringTag]: 'Error' }), types.isNativeError(Object.defineProperty(new Error(), Symbol.toStringTag, { value: 'X' })), types.isNativeError(new DOMException())]`,
  },
  {
    name: "promisify keeps the receiver and the first value",
    code: program`
      const store = { id: 7, load: promisify(function (done) { done(null, this.id, 'more') }) };
      return store.load()`,
  },
  {
    name: "inherits links two prototypes",
    code: program`
      function Base() {} function Derived() {} util.inherits(Derived, Base);
      return [new Derived() instanceof Base, Derived.super_ === Base, await attempt(() => util.inherits(Derived, {}))]`,
  },
  {
    name: "a settled promise shows its value",
    code: program`return inspect(Promise.resolve(4))`,
    blocked: {
      by: "engine-introspection",
      reference: { result: "Promise { 4 }" },
      target: { result: "Promise { <pending> }" },
    },
  },
  {
    name: "an iterator shows what is left of it",
    code: program`return inspect(new Map([[1, 2]]).keys())`,
    blocked: {
      by: "engine-introspection",
      reference: { result: "[Map Iterator] { 1 }" },
      target: { result: "[Map Iterator] {  }" },
    },
  },
  {
    name: "a forged prototype makes no promise",
    code: program`return types.isPromise(Object.create(Promise.prototype))`,
    blocked: { by: "engine-introspection", reference: { result: false }, target: { result: true } },
  },
  {
    name: "deep equality sees a long view's other keys",
    code: program`
      return isDeepStrictEqual(Object.assign(new Uint8Array(70000), { note: 1 }), new Uint8Array(70000))`,
    blocked: { by: "engine-introspection", reference: { result: false }, target: { result: true } },
  },
]);

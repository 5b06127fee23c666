import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";
import { eachMethod } from "./each-method.ts";

const subject = "{ a: 1, b: 2 }";

export const objects = defineCases("language/objects and control", [
  {
    name: "every function of Object",
    code: eachMethod(
      "Object",
      "Object",
      `{ _: [${subject}, 'a'], assign: [{}, ${subject}], create: [Object.prototype], defineProperty: [{}, 'a', { value: 1, enumerable: true }], defineProperties: [{}, {}], fromEntries: [[['a', 1]]], getPrototypeOf: [Object.create(${subject})], setPrototypeOf: [{}, Object.prototype], groupBy: [[1], () => 'k'] }`,
    ),
  },
  {
    name: "what every object inherits",
    code: program`const o = Object({ a: 1 }); return [o.hasOwnProperty('a'), o.isPrototypeOf(o), o.propertyIsEnumerable('a'), o.toString(), o.toLocaleString(), o.valueOf()]`,
  },
  {
    name: "every function of Reflect",
    code: eachMethod(
      "Reflect",
      "Reflect",
      `{ _: [${subject}, 'a', { value: 3 }], apply: [Math.max, null, [1, 2]], construct: [Date, [0]], getPrototypeOf: [Object.create(${subject})], setPrototypeOf: [{}, null] }`,
    ),
  },
  {
    name: "a revoked proxy",
    code: program`const { proxy, revoke } = Proxy.revocable({}, {}); revoke(); return [new Proxy({}, { get: (_, key) => key }).a, await attempt(() => proxy.a)]`,
  },
  {
    name: "calling a function in other ways",
    code: program`function f(a) { return [this, a] } return [f.call(1, 2), f.apply(1, [2]), f.bind(1, 2)(), f.toString(), Array.isArray(f)]`,
  },
  {
    name: "every kind of error",
    code: program`return [Error, EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError].map((E) => new E('m').toString()).concat(String(new AggregateError([], 'm')), String(new SuppressedError(1, 2, 'm')), Error.isError(new Error()), Error.isError({}))`,
  },
  {
    name: "capturing a stack",
    code: program`const o = { name: 'Mine', message: 'm' }; Error.captureStackTrace(o); return [o.stack.split('\n')[0], Error.stackTraceLimit]`,
  },
  {
    name: "combining promises",
    code: program`const { promise, resolve } = Promise.withResolvers(); resolve(1); const no = Promise.reject('no'); return [await Promise.all([promise]), await Promise.allSettled([no]), await Promise.any([no, promise]), await Promise.race([promise]), await Promise.try(() => 2).finally(() => {}), await no.catch((e) => e)]`,
  },
  {
    name: "a stack of resources",
    code: program`const stack = new DisposableStack(); stack.use({ [Symbol.dispose]: () => console.log('used') }); stack.adopt('adopted', console.log); stack.defer(() => console.log('deferred')); stack.move().dispose(); return stack.disposed`,
  },
  {
    name: "a stack of asynchronous resources",
    code: program`const stack = new AsyncDisposableStack(); stack.use({ [Symbol.asyncDispose]: () => codemode.id('used') }); stack.adopt('adopted', codemode.id); stack.defer(() => codemode.id('deferred')); await stack.move().disposeAsync(); return stack.disposed`,
  },
  {
    name: "await using closes in reverse",
    code: program`{ await using a = { [Symbol.asyncDispose]: () => codemode.id('a') }, b = { [Symbol.asyncDispose]: () => codemode.id('b') } }`,
  },
]);

export const webAssembly = defineCases("language/WebAssembly", [
  {
    name: "memory, tables and globals need no module",
    code: program`const memory = new WebAssembly.Memory({ initial: 1, maximum: 2 }); const table = new WebAssembly.Table({ element: 'externref', initial: 1 }); table.set(0, 'a'); return [memory.grow(1), memory.buffer.byteLength, table.grow(1), table.get(0), new WebAssembly.Global({ value: 'i32' }, 7).valueOf()]`,
  },
  {
    name: "memory as a resizable buffer",
    code: program`const memory = new WebAssembly.Memory({ initial: 1, maximum: 2 }); return [memory.toResizableBuffer().resizable, memory.toFixedLengthBuffer().resizable]`,
  },
  {
    name: "exceptions and errors",
    code: program`const tag = new WebAssembly.Tag({ parameters: ['i32'] }); const e = new WebAssembly.Exception(tag, [4]); return [e.is(tag), e.getArg(tag, 0), ['CompileError', 'LinkError', 'RuntimeError'].map((name) => String(new WebAssembly[name]('m')))]`,
  },
  {
    name: "bytes can be validated, and nothing else takes a module",
    code: program`const { Module, Instance, validate } = WebAssembly; return Promise.all([() => validate(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)), () => Module.imports({}), () => Module.exports({}), () => Module.customSections({}, 'a'), () => new Instance({})].map(attempt))`,
  },
  {
    name: "promise integration",
    code: program`return [typeof new WebAssembly.Suspending(() => {}), await attempt(() => WebAssembly.promising(() => {})), String(new WebAssembly.SuspendError('m'))]`,
  },
]);

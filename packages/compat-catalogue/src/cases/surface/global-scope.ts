import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";
import { outcomes } from "./outcomes.ts";

export const globalScope = defineCases("surface/runtime", [
  {
    name: "the global object's prototype chain",
    code: program`const chain = []; for (let o = globalThis; (o = Object.getPrototypeOf(o)) !== Object.prototype; ) chain.push([o.constructor.name, o[Symbol.toStringTag]]); return [chain, String(globalThis), [ServiceWorkerGlobalScope, WorkerGlobalScope, EventTarget].map((C) => globalThis instanceof C)]`,
  },
  {
    name: "most globals are inherited, and a few are own",
    code: program`return ['URL', 'setTimeout', 'addEventListener', 'navigator', 'scheduler', 'self'].map((name) => [name in globalThis, Object.hasOwn(globalThis, name), Object.keys(globalThis).includes(name)])`,
  },
  {
    name: "an untouched global is a plain value to reflection",
    code: program`
      const scope = Object.getPrototypeOf(globalThis), shape = ({ value, ...rest }) => [typeof value, rest];
      return [Object.getOwnPropertyDescriptor(scope, 'Blob'), Reflect.getOwnPropertyDescriptor(globalThis, 'performance'), Object.getOwnPropertyDescriptors(scope).URLPattern, Object.getOwnPropertyDescriptor(Math, 'sumPrecise')].map(shape)`,
  },
  {
    name: "an untouched global has no getter to look up",
    code: program`return [typeof globalThis.__lookupGetter__('URL'), typeof globalThis.__lookupSetter__('navigator')]`,
  },
  {
    name: "assigning to an inherited global shadows it",
    code: program`globalThis.URL = 1; const shadowed = [URL, Object.getOwnPropertyDescriptor(globalThis, 'URL')]; delete globalThis.URL; return [shadowed, typeof URL]`,
  },
  {
    name: "an own global can be replaced, redefined or deleted",
    code: program`globalThis.navigator = 1; Object.defineProperty(globalThis, 'performance', { value: 2 }); delete globalThis.scheduler; return [navigator, Object.getOwnPropertyDescriptor(globalThis, 'performance'), typeof scheduler]`,
  },
  {
    name: "an undeclared name is still a ReferenceError",
    code: program`return [typeof nothing, await attempt(() => nothing), await attempt(() => (nothing = 1))]`,
  },
  {
    name: "replacing the language's globals first changes nothing",
    code: program`Object.assign(globalThis, { Map: null, Set: null, JSON: null, Uint8Array: null, WeakMap: null, Reflect: null, Symbol: null }); const r = Response.json({ a: new URL('../é', 'https://é.test/').href }); return [await new Response(r.body).json(), [...r.headers]]`,
  },
  {
    name: "replacing web globals first changes nothing",
    code: program`const { href } = (Object.assign(globalThis, { TextEncoder: null, TextDecoder: null, ReadableStream: null, Headers: null, Blob: null }), new URL('https://é.test/é')); const r = new Response(href); return [String(r.headers), String(r.body), await (await r.blob()).text()]`,
  },
  {
    name: "adding to prototypes first changes nothing",
    code: program`
      Object.assign(Object.prototype, { get() {}, set: 1, extra: 2 }); Array.prototype.last = function () {};
      const out = [new URL('https://é.test/a b').href, new TextDecoder('koi8-r').decode(new Uint8Array([193])), await new Response(new Blob(['x']).stream()).text(), structuredClone([{ a: 1 }]), ({}).extra];
      for (const key of ['get', 'set', 'extra']) delete Object.prototype[key];
      return out`,
  },
  {
    name: "a patched web method does not affect the others",
    code: program`Headers.prototype.get = Response.prototype.text = ReadableStream.prototype.getReader = URL.prototype.toString = () => { throw new Error('patched') }; const r = new Response(new Blob(['[1]']).stream()); return [await r.clone().json(), (await r.blob()).size, new URL('http://a').href]`,
  },
  {
    name: "functions look native",
    code: program`return [URL, setTimeout, structuredClone, Headers.prototype.get, Response.json, Object.getOwnPropertyDescriptor(URL.prototype, 'href').set, Headers.prototype[Symbol.iterator], Math.sumPrecise, Function, eval, Proxy, Function.prototype.toString, Object.getOwnPropertyDescriptor].map((f) => [f.name, f.length, String(f)])`,
  },
  {
    name: "every interface has workerd's members, in its order",
    code: program`
      const flags = (o, key) => { const d = Object.getOwnPropertyDescriptor(o, key); return key + ':' + ['get', 'set', 'writable', 'enumerable', 'configurable'].filter((f) => d[f]).map((f) => f[0]).join('') };
      const members = (o) => Object.getOwnPropertyNames(o).map((key) => flags(o, key)).join(' ');
      const classes = { Event, CustomEvent, ErrorEvent, EventTarget, AbortSignal, AbortController, TextEncoder, TextDecoder, URL, URLSearchParams, URLPattern, Blob, File, FormData, Headers, Body, Request, Response, ReadableStream, ReadableStreamDefaultReader, ReadableStreamBYOBReader, ReadableStreamBYOBRequest, ReadableStreamDefaultController, ReadableByteStreamController, WritableStream, WritableStreamDefaultWriter, WritableStreamDefaultController, TransformStream, TransformStreamDefaultController, TextDecoderStream, FixedLengthStream, CountQueuingStrategy, DOMException, Navigator };
      return Object.entries(classes).map(([name, C]) => [name, C.name, members(C), members(C.prototype), Object.getPrototypeOf(C.prototype).constructor.name].join(' | '))`,
  },
  {
    name: "a member refuses the wrong receiver",
    code: outcomes([
      "URL.prototype.href",
      "Headers.prototype.get.call(new URLSearchParams(), 'a')",
      "Object.create(Response.prototype).status",
      "new Proxy(new Headers(), {}).get('a')",
      "Response.prototype.text.call({}).catch((e) => 'rejected: ' + e.name)",
      "atob.call({}, '')",
    ]),
  },
  {
    name: "classes that only the runtime can make",
    code: outcomes([
      "new ServiceWorkerGlobalScope()",
      "new WorkerGlobalScope()",
      "new Navigator()",
      "new ReadableStreamDefaultController()",
      "new ReadableByteStreamController()",
      "new ReadableStreamBYOBRequest()",
      "new WritableStreamDefaultController()",
      "new TransformStreamDefaultController()",
      "new performance.constructor()",
      "new Cloudflare.constructor()",
      "Body()",
    ]),
  },
  {
    name: "an instance has no properties of its own",
    code: program`return [new URL('http://a'), new Headers(), new Response('x'), new Blob(), new ReadableStream(), new AbortController().signal, new Event('x'), new TextDecoder()].map((v) => [Reflect.ownKeys(v), Object.prototype.toString.call(v)])`,
  },
  {
    name: "Wasm cannot be compiled",
    code: outcomes(
      [
        "WebAssembly.compile(bytes)",
        "WebAssembly.instantiate(bytes)",
        "new WebAssembly.Module(bytes)",
        "WebAssembly.validate(bytes)",
        "typeof WebAssembly.compileStreaming",
      ],
      "const bytes = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);",
    ),
  },
  {
    name: "function constructors keep their relations",
    code: program`const Async = (async () => {}).constructor; return [(() => {}).constructor === Function, Async instanceof Function, Object.getPrototypeOf(Async) === Function, Async.name, typeof new Function(), (() => {}) instanceof Function, ((F) => new F() instanceof F)(class extends Function {})]`,
  },
]);

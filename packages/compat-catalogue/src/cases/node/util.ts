import { defineCases } from "../../case/case.ts";
import { programWith } from "./preamble.ts";

const program = programWith("util");

export const util = defineCases("node/util", [
  {
    name: "promisify resolves and rejects",
    code: program`
      const divide = util.promisify(function (a, b, done) { b ? done(null, this.base + a / b) : done(new Error('zero')) });
      return each(() => divide.call({ base: 1 }, 4, 2), () => divide(1, 0), () => util.promisify(1),
        () => util.promisify(divide) === divide)`,
  },
  {
    name: "promisify prefers a custom form",
    code: program`
      const { setTimeout } = await import('node:timers');
      const own = Object.assign(() => {}, { [util.promisify.custom]: async () => 'custom' });
      return [await util.promisify(own)(), await util.promisify(setTimeout)(1, 'late')]`,
  },
  {
    name: "callbackify wraps a falsy rejection",
    code: program`
      const run = (f) => new Promise((r) => util.callbackify(f)(1, (e, v) => r([e?.code, e?.reason, v])));
      return each(() => run(async (x) => x + 1), () => run(() => Promise.reject(0)),
        () => util.callbackify(async function f(a) {}).name, () => util.callbackify(async () => {})())`,
  },
  {
    name: "isDeepStrictEqual",
    code: program`
      const cycle = () => { const a = {}; a.a = a; return a };
      return [[{ a: [1] }, { a: [1] }], [[1], ['1']], [NaN, NaN], [0, -0], [new Set([{}, 1]), new Set([1, {}])],
        [new Map([[{}, 1]]), new Map([[{}, 2]])], [new Map([['a', [1]]]), new Map([['a', [1]]])],
        [new Date(1), new Date(2)], [Object.create(null), {}], [[, 1], [undefined, 1]],
        [Buffer.of(1), Uint8Array.of(1)], [new Error('a'), new Error('b')], [Object(1), Object(2)],
        [cycle(), cycle()], [{ [Symbol.for('a')]: 1 }, {}], [new URL('a:b'), new URL('a:c')]].map(([a, b]) => util.isDeepStrictEqual(a, b))`,
  },
  {
    name: "util.types tells every kind of value",
    code: program`
      const values = [new ArrayBuffer(1), new SharedArrayBuffer(1), (function () { return arguments })(),
        async () => {}, function* () {}, async function* () {}, (function* () {})(),
        ...[BigInt64Array, BigUint64Array, Float16Array, Float32Array, Float64Array, Int8Array, Int16Array, Int32Array, Uint8Array, Uint8ClampedArray, Uint16Array, Uint32Array, Map, Set, WeakMap, WeakSet, Date, RegExp, Error].map((Class) => new Class()),
        new DataView(new ArrayBuffer(1)), ...[1n, true, 1, 's', Symbol()].map(Object),
        new Map().keys(), new Set().values(), Promise.resolve(), new Proxy({}, {}),
        Object.create(Map.prototype), new DOMException('a'), null, 1];
      return Object.keys(util.types).sort().map((name) => name + ' ' + values.flatMap((value, index) => (util.types[name](value) ? [index] : [])))`,
  },
  {
    name: "util/types tells keys and namespaces",
    code: program`
      const types = await import('node:util/types');
      const { createSecretKey } = await import('node:crypto');
      const key = await crypto.subtle.generateKey({ name: 'AES-GCM', length: 128 },
        true, ['encrypt']);
      return [key, createSecretKey('k'), {}].map((value) => [types.isCryptoKey(value), types.isKeyObject(value), types.isModuleNamespaceObject(value)])`,
  },
  {
    name: "the removed type checks remain",
    code: program`
      const values = [[], true, Buffer.alloc(0), new Date(), new Error(), () => {},
        null, undefined, 1, /a/, 's', Symbol()];
      return Object.keys(util).filter((name) => /^is(?!Deep)/.test(name)).map((name) => name + ' ' + values.map((value) => +util[name](value)).join(''))`,
  },
  {
    name: "inherits links prototypes",
    code: program`
      function A() {} function B() {} util.inherits(B, A);
      return each(() => [new B() instanceof A, B.super_ === A], () => util.inherits(B),
        () => util.inherits(B, {}), () => util._extend({ a: 1 }, { b: 2, c: 3 }))`,
  },
  {
    name: "MIMEType parses and prints",
    code: program`
      const type = new util.MIMEType('Text/HTML; Charset="a b\\"c"; x=1;x=2; bad');
      const before = [type.type, type.subtype, type.essence, type.toString()];
      type.type = 'APPLICATION';
      type.subtype = 'json';
      return [before, type.toJSON(), String(util.MIMEType.parse('a')), String(util.MIMEType.parse('a/b'))]`,
  },
  {
    name: "MIMEParams is a small map",
    code: program`
      const { params } = new util.MIMEType('a/b;x=1;y=2');
      params.set('z', 'a b');
      params.delete('z');
      params.set('w', 'a b');
      return [params.get('y'), params.get('x'), params.has('z'), [...params],
        [...params.entries()], [...params.keys()], [...params.values()], params.toString(),
        params.toJSON(), String(new util.MIMEParams())]`,
  },
  {
    name: "invalid MIME types are refused",
    code: program`
      const type = new util.MIMEType('a/b');
      return each(() => new util.MIMEType('a'), () => new util.MIMEType('a b/c'),
        () => { type.type = 'a b' }, () => { type.subtype = '' }, () => type.params.set('a b', 'c'))`,
  },
  {
    name: "parseEnv reads a dotenv file",
    code: program`
      return util.parseEnv('# note\nA=1\nexport B = two words # trailing\nC="x\\ny"\nD=\'multi\nline\'\nE=\nnot a pair\nF=a=b\r\nG="open\n')`,
  },
  {
    name: "diff lists edits",
    code: program`
      return each(() => util.diff('kitten', 'sitting'), () => util.diff(['a', 'b', 'c'], ['a', 'c', 'd']),
        () => util.diff('a', 'a'), () => util.diff('', 'ab'), () => util.diff([1], []))`,
  },
  {
    name: "system errors by number",
    code: program`
      return each(() => [util.getSystemErrorName(-2), util.getSystemErrorMessage(-13), util.getSystemErrorName(-9999)],
        () => [...util.getSystemErrorMap()], () => util.getSystemErrorName(1),
        () => ({ ...util._exceptionWithHostPort(-111, 'connect', 'a', 1) }), () => ['SIGINT', 'SIGIOT', 'SIGCHLD', 'SIGSYS'].map(util.convertProcessSignalToExitCode))`,
  },
  {
    name: "aborted waits for a signal",
    code: program`
      const controller = util.transferableAbortController();
      setTimeout(() => controller.abort());
      await util.aborted(util.transferableAbortSignal(controller.signal), {});
      return each(() => controller.signal.aborted, () => util.aborted(), () => util.aborted(controller.signal),
        () => util.transferableAbortSignal({}))`,
  },
  {
    name: "getCallSites names the caller",
    code: program`
      function caller() { return [util.getCallSites(), util.getCallSite(1)] } const [sites,
        one] = caller();
      return each(() => [Object.keys(sites[0]), one.length], () => util.getCallSites(0))`,
  },
  {
    name: "what workerd leaves inert or unimplemented",
    code: program`
      const f = () => 1;
      return each(() => util.deprecate(f, 'old') === f, () => util.setTraceSigInt(true),
        () => util.parseArgs({}), () => util.toUSVString('a\ud800'), () => [util.TextEncoder === TextEncoder, util.TextDecoder === TextDecoder])`,
  },
]);

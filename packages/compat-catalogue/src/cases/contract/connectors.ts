import { defineCases } from "../../case/case.ts";
import { program } from "../../case/program.ts";

export const connectors = defineCases(
  "contract/connectors",
  [
    {
      name: "a call names its method and takes one argument",
      code: program`return crm.seen({ d: new Date(1), m: new Map([[1, 2n]]), u: undefined }, 'dropped')`,
    },
    { name: "a call with no argument", code: program`return [await crm.seen(), await crm.echo()]` },
    {
      name: "a method's name is not sanitised",
      code: program`return [await crm['list-issues'](1), await crm.delete(2), await crm[''](3)]`,
    },
    {
      name: "a symbol is not a method",
      code: program`return [crm[Symbol.iterator], Object.keys(crm), typeof crm.anything]`,
    },
    {
      name: "a property set on a connector is ignored",
      code: program`crm.echo = () => 'local'; return crm.echo('remote')`,
    },
    {
      name: "two connectors beside a provider",
      code: program`return [await crm.echo(1), await billing.echo(2), await codemode.id(3)]`,
      connectors: ["crm", "billing"],
    },
    { name: "an empty list of connectors", code: program`return typeof crm`, connectors: [] },
    { name: "calls really overlap", code: program`return Promise.all([crm.meet(2), crm.meet(2)])` },
    { name: "numbers that JSON lacks survive", code: program`return crm.echo([NaN, -0, Infinity, 2n ** 64n])` },
    {
      name: "a cycle and a shared object survive",
      code: program`const part = {}; const o = { a: part, b: part }; o.self = o; const back = await crm.echo(o); return [back.self === back, back.a === back.b, back === o]`,
    },
    {
      name: "typed arrays keep their kind",
      code: program`return crm.echo([Uint16Array.of(258), Float32Array.of(0.5), new ArrayBuffer(2)])`,
    },
    { name: "an error goes out as a value", code: program`return crm.seen(new TypeError('sent', { cause: 1 }))` },
    {
      name: "an argument is copied when the call is made",
      code: program`const o = { n: 1 }; const p = crm.echo(o); o.n = 2; return p`,
    },
    {
      name: "values made by the host",
      code: program`return Promise.all(['rich', 'bytes', 'set', 'regexp', 'bigint', 'shared', 'error'].map((name) => crm.sample(name)))`,
    },
    {
      name: "a result is made of the program's own objects",
      code: program`const r = await crm.sample('rich'); return [r.at instanceof Date, r.map instanceof Map, Object.getPrototypeOf(r) === Object.prototype, Object.keys(r)]`,
    },
    { name: "a result can be held by using", code: program`using r = await crm.echo({ a: 1 }); return r.a` },
    {
      name: "nesting nine hundred deep",
      code: program`let v = 1; for (let i = 0; i < 900; i++) v = [v]; return attempt(async () => (await crm.echo(v)).flat(Infinity))`,
    },
    { name: "a symbol cannot go out", code: program`return attempt(() => crm.echo({ s: Symbol('s') }))` },
    {
      name: "an instance cannot go out",
      code: program`class Point { x = 1 } return attempt(() => crm.echo(new Point()))`,
    },
    {
      name: "an object with no prototype cannot go out",
      code: program`return attempt(() => crm.echo(Object.create(null)))`,
    },
    { name: "a promise cannot go out", code: program`return attempt(() => crm.echo({ p: Promise.resolve(1) }))` },
    { name: "an instance cannot come back", code: program`return attempt(() => crm.sample('instance'))` },
    { name: "the pause signal throws a known text", code: program`return attempt(() => crm.pause())` },
    {
      name: "a pause that is not caught ends the run",
      code: program`console.log('before'); await crm.pause(); console.log('after')`,
      fails: true,
    },
    { name: "the error signal throws its message", code: program`return attempt(() => crm.refuse())` },
    {
      name: "an error signal's message is made text",
      code: program`return [await attempt(() => crm.echo({ __codemode_control__: 'error' })), await attempt(() => crm.echo({ __codemode_control__: 'error', message: 7 }))]`,
    },
    {
      name: "an unknown or nested signal is data",
      code: program`return [await crm.echo({ __codemode_control__: 'other' }), await crm.echo([{ __codemode_control__: 'pause' }])]`,
    },
    {
      name: "a connector's exception keeps its type",
      code: program`try { await crm.fail() } catch (e) { return [e.name, e.message, e instanceof RangeError] }`,
    },
    { name: "a connector's exception that is not caught ends the run", code: program`await crm.fail()`, fails: true },
    {
      name: "a connector that throws text",
      code: program`return crm.failWith('text').catch((e) => [typeof e, String(e)])`,
    },
    {
      name: "an error that a connector returns keeps its name and its own properties",
      code: program`const own = (e) => [e.constructor.name, e.name, e.message, e.stack, { ...e }];
        const { error } = await crm.sample('errorWithCode');
        return [own(error), own(await crm.sample('namedError')), own(await crm.sample('aggregateError'))]`,
    },
    {
      name: "an error with a property that cannot be cloned cannot be returned",
      code: program`return attempt(() => crm.sample('errorWithWeakMap'))`,
    },
    {
      name: "an error that the program sends loses its own properties",
      code: program`return crm.seen(Object.assign(new Error('x', { cause: 1 }), { code: 'E5', name: 'Mine' }))`,
    },
    {
      name: "a connector that throws an error of its own name, or an object",
      code: program`const failure = (call) => call.catch((e) => [e.name, e.message, Object.keys(e)]);
        return Promise.all([crm.failWithSample('namedError'), crm.failWithSample('instance'), crm.failWith({ message: 'm' })].map(failure))`,
    },
    {
      name: "a callback that throws an error of its own name, or an object",
      code: program`const thrown = [Object.assign(new Error('x'), { name: 'Mine' }), { message: 'm' }];
        return Promise.all(thrown.map((value) => attempt(() => crm.callBack(() => { throw value }))))`,
    },
    {
      name: "a tool that throws an object",
      code: program`return Promise.all([{ a: 1 }, { message: 'm' }, [1, 2]].map((value) => attempt(() => codemode.failWith(value))))`,
    },
    {
      name: "a connector calls a function that it is given",
      code: program`return crm.callBack(async (n) => { console.log('called with', n); return new Set([n]) })`,
    },
    {
      name: "an error in a function that a connector calls",
      code: program`return attempt(() => crm.callBack(() => { throw new RangeError('mine') }))`,
    },
    {
      name: "the program calls a function that a connector returns",
      code: program`const f = await crm.sample('function'); return [typeof f, await f()]`,
    },
    { name: "a reserved name", code: program`return 1`, connectors: ["__connectors"], fails: true },
    { name: "an invalid name", code: program`return 1`, connectors: ["my-crm"], fails: true },
    { name: "a name that a provider has", code: program`return 1`, connectors: ["codemode"], fails: true },
    { name: "a duplicate name", code: program`return 1`, connectors: ["crm", "crm"], fails: true },
  ],
  { connectors: ["crm"] },
);

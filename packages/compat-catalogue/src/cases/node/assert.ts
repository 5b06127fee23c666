import { defineCases } from "../../case/case.ts";
import { programWith } from "./preamble.ts";

const program = programWith("assertions", "assert", "const assert = assertions.default;");

export const assert = defineCases("node/assert", [
  {
    name: "ok, strict and fail",
    code: program`
      return each(() => assert(1), () => assert(0), () => assert.ok('', 'why'),
        () => assert.ok(), () => assert.strict(null), () => assert.fail(), () => assert.fail('why'),
        () => assert.fail(new RangeError('own')))`,
  },
  {
    name: "equal is strict",
    code: program`
      return each(() => assert.equal(1, '1'), () => assert.notEqual(1, 1), () => assert.deepEqual([1], ['1']),
        () => assert.notDeepEqual({}, {}), () => assert.equal(NaN, NaN))`,
  },
  {
    name: "strictEqual shows a diff",
    code: program`
      return each(() => assert.strictEqual(1, 2), () => assert.strictEqual('a\nb', 'a\nc'),
        () => assert.strictEqual({}, {}), () => assert.strictEqual({ a: 1 }, [2]),
        () => assert.strictEqual(1, 2, 'why'), () => assert.strictEqual(1), () => assert.notStrictEqual('a', 'a'))`,
  },
  {
    name: "deepStrictEqual shows a diff",
    code: program`
      return each(() => assert.deepStrictEqual({ a: 1, b: [1, 2] }, { a: 1, b: [1, 3] }),
        () => assert.deepStrictEqual(1, 2), () => assert.deepStrictEqual(Object.create(null), {}),
        () => assert.deepStrictEqual([1], [1]), () => assert.notDeepStrictEqual([1], [1]))`,
  },
  {
    name: "a long diff skips equal lines",
    code: program`
      const row = (last, first = 0) => Object.fromEntries(Array.from({ length: 14 }, (_, i) => ['key' + (i + 10), 'value number ' + (i === 7 ? last : i || first)]));
      return each(() => assert.deepStrictEqual(row('a'), row('b')), () => assert.deepStrictEqual(row('a', 1), row('b', 2)),
        () => assert.deepStrictEqual({ ...row(1), z: 1 }, row(1)))`,
  },
  {
    name: "partialDeepStrictEqual",
    code: program`
      return each(() => assert.partialDeepStrictEqual({ a: 1, b: { c: [1, 2], d: 1 } }, { b: { c: [1] } }),
        () => assert.partialDeepStrictEqual(new Map([[1, { a: 1, b: 2 }]]), new Map([[1, { a: 1 }]])),
        () => assert.partialDeepStrictEqual({ a: 1 }, { b: 1 }), () => assert.partialDeepStrictEqual(new Set([1]), new Set([2])))`,
  },
  {
    name: "match and doesNotMatch",
    code: program`
      return each(() => assert.match('abc', /b/), () => assert.match('abc', /x/),
        () => assert.doesNotMatch('abc', /b/), () => assert.doesNotMatch(1, /b/),
        () => assert.match('a', 'a'))`,
  },
  {
    name: "throws checks a class, a pattern, a function or properties",
    code: program`
      const bad = () => { throw Object.assign(new TypeError('bad'), { code: 'E' }) };
      return each(...[TypeError, RangeError, /bad/, /good/, () => true, () => 1, { code: 'E', message: /b/ }, { code: 'F' }, { other: 1 }, 'bad', {}].map((expected) => () => assert.throws(bad, expected)))`,
  },
  {
    name: "throws complains when nothing is thrown",
    code: program`
      return each(() => assert.throws(() => {}), () => assert.throws(() => {}, TypeError),
        () => assert.throws(() => {}, TypeError, 'why'), () => assert.throws(() => {}, 'why'),
        () => assert.throws(1))`,
  },
  {
    name: "doesNotThrow and ifError",
    code: program`
      const bad = () => { throw new TypeError('bad') };
      return each(() => assert.doesNotThrow(() => {}), () => assert.doesNotThrow(bad),
        () => assert.doesNotThrow(bad, TypeError), () => assert.doesNotThrow(bad, RangeError),
        () => assert.ifError(null), () => assert.ifError(new Error('e')), () => assert.ifError(0))`,
  },
  {
    name: "rejects and doesNotReject",
    code: program`
      const bad = async () => { throw new TypeError('bad') };
      return each(() => assert.rejects(bad, TypeError), () => assert.rejects(bad(), /good/),
        () => assert.rejects(async () => {}), () => assert.rejects(() => 1), () => assert.rejects(1),
        () => assert.doesNotReject(async () => {}), () => assert.doesNotReject(bad))`,
  },
  {
    name: "an AssertionError carries the comparison",
    code: program`
      const error = new assert.AssertionError({ actual: 1, expected: 2, operator: 'strictEqual' });
      return [{ ...error }, error.toString(), error instanceof Error, await attempt(() => new assert.AssertionError())]`,
  },
  {
    name: "an Assert can be loose or ignore prototypes",
    code: program`
      const [loose, shapes] = [new assert.Assert({ strict: false }), new assert.Assert({ skipPrototype: true })];
      return each(() => loose.equal(1, '1'), () => loose.equal(1, 2), () => loose.notEqual(1, '1'),
        () => loose.deepEqual([1], ['1']), () => loose.deepEqual([1], [2]), () => loose.notDeepEqual([1], [1]),
        () => loose.ok(0), () => shapes.deepEqual(new (class A {})(), {}), () => assert.Assert())`,
  },
  {
    name: "assert/strict is the same module",
    code: program`return (await import('node:assert/strict')).default.strictEqual.name === assert.strictEqual.name`,
  },
  {
    name: "only the strict names refuse a missing argument",
    code: program`
      return each(() => assert.equal(), () => assert.notEqual(1), () => assert.deepEqual(null),
        () => assert.strictEqual(1), () => assert.match('a'), () => assert.doesNotMatch('a'))`,
  },
]);

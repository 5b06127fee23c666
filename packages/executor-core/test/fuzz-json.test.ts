import * as fc from "fast-check";
import { expect, test } from "vitest";
import { defaultLimits } from "../src/protocol/limits.ts";
import { packJson } from "../src/values/json-writer.ts";
import { readJson, runs, thrownBy } from "./fuzzing.ts";

const key = fc.oneof(fc.string({ maxLength: 3 }), fc.constantFrom("__proto__", "toJSON", "7", '\\"', ":", "],"));
const json = fc.jsonValue({ stringUnit: fc.constantFrom(...'a"\\,:[]{}'.split(""), "\\".repeat(60), "b".repeat(60)) });
const slice = fc.integer({ min: 1, max: 200 });

test("text parsed in slices is what JSON.parse gives", async () => {
  const value = fc.oneof(json, fc.dictionary(key, json), fc.array(fc.dictionary(key, json)));
  await fc.assert(
    fc.asyncProperty(value, slice, async (value, slice) => {
      const text = JSON.stringify(value);
      expect(JSON.stringify(readJson({ text }, slice))).toBe(text);
    }),
    runs(1000),
  );
});

test("corrupt text parsed in slices gives a value or an error, and changes no prototype", async () => {
  const edit = fc.tuple(fc.nat(), fc.constantFrom(...'"\\,:[]{} '.split(""), '"__proto__":{"polluted":1},', ""));
  await fc.assert(
    fc.asyncProperty(fc.dictionary(key, json), fc.array(edit, { minLength: 1 }), slice, async (value, edits, slice) => {
      let text = JSON.stringify(value);
      for (const [at, part] of edits)
        text = text.slice(0, at % text.length) + part + text.slice((at % text.length) + 1);
      let read;
      expect(thrownBy(() => (read = readJson({ text }, slice))) ?? new Error()).toBeInstanceOf(Error);
      expect([read?.polluted === undefined || Object.hasOwn(read, "polluted"), {}.polluted]).toEqual([true, undefined]);
    }),
    runs(1000),
  );
});

class Point {
  x = 1;
  get y() {
    return 2;
  }
}

const odd = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.anything({ key, maxDepth: 1, withBoxedValues: true, withDate: true, withMap: true, withSparseArray: true }),
    fc.constantFrom(() => 1, Symbol("s"), new Point(), JSON.rawJSON("1e1000"), Buffer.from("ab"), Uint8Array.of(1)),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(key, tie("value"), { maxKeys: 3 }),
    tie("value").map((value) => ({ toJSON: (name) => ({ name, value, toJSON: () => "again" }) })),
    tie("value").map((value) => new Proxy({ value }, {})),
    // Long enough to be written in batches.
    tie("value").map((value) => Object.assign(Array(20_000), { 3: value, 19_999: value })),
  ),
})).value;

test("a tool's value is written as JSON.stringify writes it", async () => {
  await fc.assert(
    fc.asyncProperty(odd, async (value) => {
      expect(packJson([value], defaultLimits, false).text === JSON.stringify([value])).toBe(true);
    }),
    runs(300),
  );
});

test("each getter and toJSON is read once, however large the value", () => {
  let reads = 0;
  const rows = Array.from({ length: 5000 }, () => ({
    get a() {
      return { toJSON: () => reads++ + reads++ };
    },
  }));
  packJson([rows], defaultLimits, true);
  expect(reads).toBe(10_000);
});

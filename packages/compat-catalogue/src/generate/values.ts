import * as fc from "fast-check";

const text = fc.string({ unit: "binary", maxLength: 6 }).map((value) => JSON.stringify(value));
const key = fc.oneof(text, fc.constantFrom('"__proto__"', '"toJSON"', '"length"', '"0"', '"error"', '"constructor"'));
const bytes = fc.uint8Array({ maxLength: 6 }).map((values) => values.join());

const leaf = fc.oneof(
  text,
  fc.double().map((value) => (Object.is(value, -0) ? "-0" : String(value))),
  fc.integer().map(String),
  fc.constantFrom("undefined", "null", "true", "false", "/a+/gu", "new RangeError('e')", String.raw`'\ud800'`),
  fc.date().map((date) => `new Date(${date.getTime()})`),
  bytes.map((list) => `Uint8Array.of(${list})`),
  bytes.map((list) => `Uint8Array.of(${list}).buffer`),
  bytes.map((list) => `Int16Array.of(${list}).subarray(1)`),
);

/** The source of an expression whose value a structured clone can carry. */
export const valueSource = fc.letrec<{ value: string }>((tie) => {
  const list = (item: fc.Arbitrary<string>): fc.Arbitrary<string> =>
    fc.array(item, { maxLength: 4 }).map((items) => items.join(", "));
  const value = tie("value");
  return {
    value: fc.oneof(
      { maxDepth: 4, depthSize: "large" },
      leaf,
      list(value).map((items) => `[${items}]`),
      // A computed key makes `__proto__` an ordinary property.
      list(fc.tuple(key, value).map(([name, item]) => `[${name}]: ${item}`)).map((fields) => `({ ${fields} })`),
      list(fc.tuple(leaf, value).map(([name, item]) => `[${name}, ${item}]`)).map((pairs) => `new Map([${pairs}])`),
      list(value).map((items) => `new Set([${items}])`),
    ),
  };
}).value;

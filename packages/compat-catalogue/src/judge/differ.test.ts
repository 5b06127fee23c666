import { expect, test } from "vitest";
import { diffOutcomes, diffPinned } from "./differ.ts";

test("a difference is reported at its innermost path", () => {
  expect(diffOutcomes({ result: { rows: [1, 2] } }, { result: { rows: [1] }, logs: [] })).toEqual([
    { path: "result.rows[1]", expected: "2", actual: "(absent)" },
    { path: "logs", expected: "(absent)", actual: "[]" },
  ]);
});

test("keys in another order are a difference", () => {
  expect(diffOutcomes({ result: { a: 1, b: 2 } }, { result: { b: 2, a: 1 } })).toMatchObject([{ path: "result" }]);
});

test("a pinned outcome checks the fields that it names, and any rejection", () => {
  expect(diffPinned({ error: /out/ }, { error: "timed out", logs: ["a"] })).toEqual([]);
  expect(diffPinned({ error: /out/ }, { result: 1 })).toMatchObject([{ path: "error" }]);
  expect(diffPinned({ error: null }, { error: "failed" })).toMatchObject([{ path: "error" }]);
  expect(diffPinned({ error: null }, { rejected: "Error" })).toMatchObject([{ path: "rejected" }]);
});

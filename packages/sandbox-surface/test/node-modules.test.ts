import path from "node:path";
import { StringDecoder } from "node:string_decoder";
import { isDeepStrictEqual } from "node:util";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createSandbox } from "./sandbox.ts";

const { surface } = createSandbox();
const guest = (name) => surface.builtinModule(name);
function check(...args) {
  void fc.assert(fc.property(...args), { seed: 6, numRuns: 300 });
}
const encodings = fc.constantFrom("utf8", "utf16le", "latin1", "ascii", "base64", "base64url", "hex");

test("Buffer turns bytes into the same text as Node's", () => {
  check(fc.uint8Array(), encodings, (bytes, encoding) => {
    expect(guest("buffer").Buffer.from(bytes).toString(encoding)).toBe(Buffer.from(bytes).toString(encoding));
  });
});

test("Buffer turns text into the same bytes as Node's", () => {
  const texts = fc.oneof(fc.base64String(), fc.stringMatching(/^[\da-fx ]*$/), fc.string({ unit: "binary-ascii" }));
  check(texts, encodings, (text, encoding) => {
    // Node carries on after padding in the middle of base64, and workerd stops.
    fc.pre(!/=[^=]/.test(text));
    expect([...guest("buffer").Buffer.from(text, encoding)]).toEqual([...Buffer.from(text, encoding)]);
  });
});

test("Buffer searches as Node's does", () => {
  const text = fc.stringMatching(/^[ab]{0,8}$/);
  check(text, text, fc.integer({ min: -12, max: 12 }), (haystack, needle, from) => {
    const [ours, theirs] = [guest("buffer").Buffer, Buffer].map((Class) => {
      const buffer = Class.from(haystack);
      return [buffer.indexOf(needle, from), buffer.lastIndexOf(needle, from)];
    });
    expect(ours).toEqual(theirs);
  });
});

test("Buffer writes integers as Node's does", () => {
  check(fc.integer({ min: 1, max: 6 }), fc.bigInt(), fc.constantFrom("IntLE", "IntBE"), (size, big, type) => {
    const value = Number(BigInt.asIntN(8 * size, big));
    const [ours, theirs] = [guest("buffer").Buffer.alloc(6), Buffer.alloc(6)];
    for (const buffer of [ours, theirs]) buffer[`write${type}`](value, 0, size);
    expect([[...ours], ours[`read${type}`](0, size)]).toEqual([[...theirs], value]);
  });
});

test("StringDecoder gives the same text as Node's however the bytes are cut", () => {
  check(fc.array(fc.uint8Array({ maxLength: 5 })), fc.constantFrom("utf8", "base64", "hex"), (chunks, encoding) => {
    const [ours, theirs] = [guest("string_decoder").StringDecoder, StringDecoder].map((Class) => {
      const decoder = new Class(encoding);
      return chunks.map((chunk) => decoder.write(chunk)).join("") + decoder.end();
    });
    expect(ours).toBe(theirs);
  });
});

test("path resolves as Node's does from the root", () => {
  check(fc.array(fc.stringMatching(/^[ab./]{0,6}$/)), (parts) => {
    expect(guest("path").resolve(...parts)).toBe(path.posix.resolve("/", ...parts));
  });
});

test("isDeepStrictEqual agrees with Node's", () => {
  const values = fc.anything({
    maxDepth: 2,
    maxKeys: 2,
    key: fc.constantFrom("a", "b"),
    values: [fc.constantFrom(0, -0, NaN, "a")],
  });
  check(values, values, (a, b) => {
    expect(guest("util").isDeepStrictEqual(a, b)).toBe(isDeepStrictEqual(a, b));
    expect(guest("util").isDeepStrictEqual(a, structuredClone(a))).toBe(true);
  });
});

test("diff's edits spell out both of its inputs", () => {
  const text = fc.stringMatching(/^[abc]{1,10}$/);
  check(text, text, (first, second) => {
    fc.pre(first !== second);
    const edits = guest("util").diff(first, second);
    const without = (dropped) => edits.map(([operation, item]) => (operation === dropped ? "" : item)).join("");
    expect([without(-1), without(1)]).toEqual([first, second]);
  });
});

test("only the modules that need them load the streams and inspect", () => {
  const loading = (script) =>
    ["crypto", "zlib", "path", "events", "assert", "stream", "util"].filter((name) => {
      const sandbox = createSandbox();
      sandbox.surface.builtinModule(name);
      return sandbox.loaded.some((loaded) => loaded.startsWith(script));
    });
  expect([loading("node-stream.stream"), loading("node-util.inspect")]).toEqual([["stream"], ["util"]]);
});

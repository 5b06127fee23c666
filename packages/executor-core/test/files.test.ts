import * as fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { createPool, Engine } from "../dist/index.js";

const pool = createPool();
afterAll(() => pool.close());

const run = (body, files, options, request) =>
  new Engine({ pool, ...options }).run(`async () => { const fs = await import('node:fs/promises'); ${body} }`, {
    files,
    ...request,
  });
const texts = ({ files }) =>
  Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, Buffer.from(bytes).toString()]));

test.each([{}, { cpuMs: 60_000 }])(
  "the answer has what is in /tmp at the end, for the next run (%j)",
  async (limits) => {
    const given = { "in/a.csv": "é", "./b": Buffer.from("b"), c: new TextEncoder().encode("c").buffer, d: "d", e: "" };
    const first = await run(
      `await fs.appendFile('/tmp/in/a.csv', '!'); await fs.rm('/tmp/b'); await fs.rename('/tmp/c', '/tmp/in/c');
    await fs.copyFile('/tmp/d', '/tmp/copy'); await fs.writeFile('/tmp/__proto__', 'p'); await fs.mkdir('/tmp/empty');
    for (const [target, name] of [['/tmp/d', 'link'], ['/tmp/ring', 'ring'], ['/tmp', 'up'], ['/dev/zero', 'zero']])
      await fs.symlink(target, '/tmp/' + name);`,
      given,
      { limits },
    );
    const left = { "in/a.csv": "é!", "in/c": "c", d: "d", e: "", copy: "d", link: "d", ["__proto__"]: "p" };
    expect([first.error, texts(first)]).toEqual([undefined, left]);
    for (const bytes of Object.values(first.files)) expect(bytes.constructor).toBe(Uint8Array);
    expect(first.files.copy).not.toBe(first.files.d);
    const second = await run("return fs.readFile('/tmp/in/a.csv', 'utf8')", first.files, { limits });
    expect([second.result, texts(second)]).toEqual(["é!", left]);
  },
);

test("files are absent unless given, and the caller's bytes are copied at once", async () => {
  expect(await run("await fs.writeFile('/tmp/a', 'a')")).not.toHaveProperty("files");
  expect(texts(await run("await fs.writeFile('/tmp/a', 'a')", {}))).toEqual({ a: "a" });
  const bytes = Buffer.from("a");
  const untouched = new Engine({ pool }).run("1", { files: { bytes } });
  bytes.fill("b");
  expect(texts(await untouched)).toEqual({ bytes: "a" });
});

test.each([
  ["throw new Error('x')", "thrown", "new"],
  ["process.exit(1)", "thrown", "new"],
  ["await new Promise(() => {})", "timeout", "old"],
  ["(", "syntax", "old"],
  ["Map.prototype[Symbol.iterator] = null", "thrown", "old"],
])("after %s the failure is %s, with the %s files", async (ending, kind, content) => {
  const timeout = kind === "timeout" ? 100 : undefined;
  const outcome = await run(`await fs.writeFile('/tmp/a', 'new'); ${ending}`, { a: "old" }, { timeout });
  expect([outcome.failure.kind, texts(outcome)]).toEqual([kind, { a: content }]);
});

test.each([
  ...["../a", "a/../../b", "/etc/passwd", "", ".", "a/", "a\0"].map((path) => [{ [path]: "" }, /inside \/tmp/]),
  [{ a: "", "a/b": "" }, /clashes/],
  [{ "a/b": "", a: "" }, /clashes/],
  [{ a: "", "./a": "" }, /clashes/],
  [{ a: 1 }, /"a" must be text or bytes/],
  [new Map(), /must be a record/],
])("%j is refused", async (files, message) => {
  expect((await run("", files)).failure).toMatchObject({ message: expect.stringMatching(message), started: false });
});

test.each([
  [{ a: "", b: "", c: "" }, "", /limits\.files/],
  [{ a: "x".repeat(11) }, "", /limits\.fileBytes/],
  [{ a: "", b: "" }, "await fs.writeFile('/tmp/c', '')", /limits\.files/],
  [{ a: "x".repeat(6) }, "await fs.link('/tmp/a', '/tmp/b')", /limits\.fileBytes/],
  [{ a: "" }, "await fs.writeFile('/tmp/' + 'x'.repeat(2000), '')", /A path in \/tmp/],
])("%j then `%s` passes a limit", async (files, body, message) => {
  const outcome = await run(body, files, { limits: { files: 2, fileBytes: 10 } });
  expect(outcome.failure).toMatchObject({ kind: "limit", message: expect.stringMatching(message) });
  expect(outcome.files && texts(outcome)).toEqual(body ? files : undefined);
});

test("folders are bounded too", async () => {
  const deep = Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`${index}${"/a".repeat(400)}`, ""]));
  expect((await run("", deep)).failure).toMatchObject({ kind: "limit", message: expect.stringContaining("folders") });
});

test("a run that is cut short while its files are read gives none of them", async () => {
  const outcome = await run(
    `for (const name of 'ab') await fs.writeFile('/tmp/' + name, 'new');
    const { subarray } = Uint8Array.prototype; let calls = 0;
    Uint8Array.prototype.subarray = function (...args) { while (calls++ > 0); return subarray.apply(this, args) }`,
    { a: "old" },
    { limits: { cpuMs: 300 } },
  );
  expect([outcome.failure.kind, texts(outcome)]).toEqual(["limit", { a: "old" }]);
});

test("32 MiB and 2,000 files go in and come out", async () => {
  const small = Object.fromEntries(Array.from({ length: 1999 }, (_, index) => [`small/${index}`, `${index}`]));
  const large = Buffer.alloc(32 * 2 ** 20, "seven b");
  const { files, error } = await run(
    `await (await fs.open('/tmp/large', 'r+')).write(new Uint8Array([7]), 0, 1, 0);
    for (const name of await fs.readdir('/tmp/small')) await fs.appendFile('/tmp/small/' + name, '!')`,
    { ...small, large },
  );
  large[0] = 7;
  expect([error, Buffer.compare(files.large, large), Object.keys(files).length]).toEqual([undefined, 0, 2000]);
  expect(Buffer.from(files["small/1998"]).toString()).toBe("1998!");
});

test("files of any sizes are whole across the edges of pages", async () => {
  const size = fc
    .tuple(fc.constantFrom(0, 2 ** 19, 2 ** 20), fc.integer({ min: -1, max: 1 }))
    .map(([a, b]) => Math.max(a + b, 0));
  await fc.assert(
    fc.asyncProperty(fc.array(size, { maxLength: 5 }), async (sizes) => {
      const given = Object.fromEntries(sizes.map((length, index) => [index, Buffer.alloc(length, `${index}abcdef`)]));
      const { files } = await run(
        "for (const name of await fs.readdir('/tmp')) await fs.appendFile('/tmp/' + name, '')",
        given,
      );
      expect(Object.entries(files).map(([name, bytes]) => Buffer.compare(bytes, given[name]))).toEqual(
        sizes.map(() => 0),
      );
    }),
    { seed: 1, numRuns: 12 },
  );
});

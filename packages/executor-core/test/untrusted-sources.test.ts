import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bundlePackages } from "../dist/index.js";
import { digestOf } from "../src/host/content.ts";
import { FrameDecoder } from "../src/protocol/frames.ts";
import { fileKey, page, sourceKey } from "../src/protocol/sources.ts";
import { decodeToRunner } from "../src/protocol/wire.ts";
import { dataCodec, unpack } from "../src/values/codecs.ts";
import { installed, project } from "./project.ts";
import { engine, until } from "./runners.ts";
import { frame, standIn } from "./stand-in.ts";

const packagesFrom = project({
  "secret.json": "1",
  ...installed("listed", { exports: "./index.js" }, { "index.js": "exports.a = 1", "private.js": "" }),
  ...installed("unlisted", { main: "data.json" }, { "data.json": "1" }),
});

const bytes = (text) => new TextEncoder().encode(text);
const keyOf = (name, kind, text) => sourceKey({ name, kind, digest: digestOf(bytes(text)) });
const read = (...keys) => ["sources", "read", keys];
const resolve = (specifier) => ["sources", "resolve", specifier];
const save = (pieces, isLast = true) => ["outputs", "save", pieces, isLast];
const refused = (words) => ({ error: expect.stringContaining(words) });

function answersIn(file) {
  const answers = [];
  new FrameDecoder(2 ** 30, (each) => {
    const { type, id, ok, value } = decodeToRunner(each);
    if (type === "answer") answers.push([id, ok ? unpack(dataCodec, value) : { error: value.text }]);
  }).push(readFileSync(file));
  return answers.sort(([a], [b]) => a - b).map(([, answer]) => answer);
}

/** What the host answers a stand-in for the runner that makes these calls, and the files that the run ends with. */
async function forge(calls, options = {}, files?) {
  const { pool, heard } = standIn(
    calls.map(([service, operation, ...args], id) =>
      frame("call", { id, service, operation, args: dataCodec.pack(args, 1) }),
    ),
  );
  const controller = new AbortController();
  const running = engine({ ...options, pool })("1", {}, { files, signal: controller.signal });
  await until(() => answersIn(heard).length === calls.length);
  controller.abort();
  return { answers: answersIn(heard), files: (await running).files };
}

test("a runner reads each byte of its run's sources once, a page at a time", async () => {
  const [module, file] = [keyOf("a.js", "js", "1"), fileKey("large")];
  const { answers } = await forge(
    [read(module, file), read(file), read(module, file), read(...Array(page.items + 1).fill(module))],
    { modules: { "a.js": "1" } },
    { large: new Uint8Array(page.bytes) },
  );
  expect(answers.map((pieces) => pieces.map(({ length }) => length))).toEqual([
    [1, page.bytes - 1],
    [1],
    [0, 0],
    Array(page.items).fill(0),
  ]);
});

test("a runner reads nothing that its run was not given, though the process holds it", async () => {
  await engine({ modules: { "other.js": "2" }, packages: ["unlisted"], packagesFrom })(
    "await import('unlisted')",
    {},
    { files: { other: "" } },
  );
  const keys = [
    keyOf("other.js", "js", "2"),
    keyOf("/node_modules/unlisted@1.0.0/data.json", "json", "1"),
    fileKey("other"),
    fileKey(`${packagesFrom}/secret.json`),
    "__proto__",
    null,
    { length: 1 },
  ];
  const { answers } = await forge(
    keys.map((key) => read(key)),
    { packages: ["listed"], packagesFrom },
    { a: "" },
  );
  expect(answers).toEqual(keys.map(() => refused("no such source")));
});

const bundle = await bundlePackages({ packages: ["listed", "unlisted"], packagesFrom });

test.each([
  ["unlisted", { packages: ["listed"], packagesFrom }],
  ["unlisted", { packages: { ...bundle, names: ["listed"] } }],
  ["listed", {}],
  ["listed/private.js", { packages: ["listed"], packagesFrom }],
  ["listed/../../secret.json", { packages: ["listed"], packagesFrom }],
  ["listed/../unlisted", { packages: bundle }],
])("a runner cannot resolve %s, which is not offered: %#", async (specifier, options) => {
  expect((await forge([resolve(specifier)], options)).answers).toEqual([refused("No such module")]);
});

test("a runner has one package resolved at a time", async () => {
  const from = project(installed("listed", {}, { "index.js": "" }));
  const { answers } = await forge([resolve("listed"), resolve("listed")], { packages: ["listed"], packagesFrom: from });
  expect(answers).toEqual([expect.stringContaining("/node_modules/listed@1.0.0/index.js"), refused("already")]);
});

test("a malformed call is refused", async () => {
  const pieces = [1, [], [1, 0, bytes("")], ["a", -1, bytes("")], ["a", 0.5, bytes("")], ["a", 1, [1]]];
  const calls = [
    ["sources", "constructor", []],
    ["sources", "read", "file a"],
    ["sources", "resolve", ["listed"]],
    ["outputs", "constructor", [], true],
    ["outputs", "save", "a", true],
    ...pieces.map((piece) => save([piece])),
  ];
  expect(await forge(calls, {}, { a: "given" })).toEqual({
    answers: calls.map(() => refused("malformed")),
    files: { a: bytes("given") },
  });
});

test("files are saved once, and two that were one do not share memory", async () => {
  const { answers, files } = await forge(
    [
      save([["b", 2, bytes("1")]], false),
      save([
        ["b", 2, bytes("2")],
        ["c", 0, "a"],
        ["__proto__", 0, "a"],
      ]),
      save([]),
    ],
    {},
    { a: "given" },
  );
  expect(answers).toEqual([undefined, undefined, refused("malformed")]);
  expect(Object.entries(files)).toEqual([
    ["b", bytes("12")],
    ["c", bytes("given")],
    ["__proto__", bytes("given")],
  ]);
  expect(new Set(Object.values(files).map(({ buffer }) => buffer)).size).toBe(3);
});

test("a run that was given no files saves none", async () => {
  expect(await forge([save([["a", 0, bytes("")]])])).toEqual({ answers: [refused("malformed")], files: undefined });
});

const empty = (path) => [path, 0, bytes("")];

test.each([
  ["a path that climbs out", [empty("b/../../c")], "inside /tmp"],
  ["an absolute path", [empty("/b")], "inside /tmp"],
  ["a path with a NUL", [empty("b\0")], "inside /tmp"],
  ["a path that is too long", [empty("b".repeat(1025))], "1024 characters"],
  ["a file where a folder is", [empty("b/c"), empty("b")], "clashes"],
  ["too many files", ["b", "c", "d", "e"].map(empty), "limits.files"],
  ["a size that it only claims", [["b", 2 ** 40, bytes("")]], "limits.fileBytes"],
  ["copies of a given file, said to be empty", ["b", "c", "d"].map((path) => [path, 0, "a"]), "limits.fileBytes"],
  ["a copy of a file that was not given", [["b", 0, "other"]], "malformed"],
  ["fewer bytes than it said", [["b", 2, bytes("1")]], "malformed"],
  ["more bytes than it said", [["b", 1, bytes("12")]], "malformed"],
])("a runner that saves %s leaves the run's files as they were given", async (_, pieces, words) => {
  expect(await forge([save(pieces)], { limits: { files: 3, fileBytes: 12 } }, { a: "given" })).toEqual({
    answers: [refused(words)],
    files: { a: bytes("given") },
  });
});

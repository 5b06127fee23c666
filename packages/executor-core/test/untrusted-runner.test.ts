import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { encodeFrame } from "../src/protocol/frames.ts";
import { engine, testPool } from "./runners.ts";

const directory = mkdtempSync(join(tmpdir(), "isomode-"));
afterAll(() => rmSync(directory, { recursive: true }));

const frame = (type, text = "", fields = {}) => encodeFrame({ type, run: 1, id: 1, detail: "", text, ...fields });
const special = (...parts) => JSON.stringify({ "\u0000": parts });

/** Runs against a stand-in for the runner, which says it is ready and then answers with these bytes. */
function answeredWith(frames, options = {}, tools = {}) {
  const nodePath = join(directory, `runner-${crypto.randomUUID()}.cjs`);
  const write = (bytes) => `require("fs").writeSync(3, Buffer.from("${bytes.toString("hex")}", "hex"))`;
  writeFileSync(
    nodePath,
    `#!${process.execPath}\n${write(frame("ready"))}; process.stdin.once("data", () => ${write(Buffer.concat(frames))})`,
    { mode: 0o755 },
  );
  return engine({ ...options, pool: testPool({ nodePath }) })("1", tools);
}

test("the stand-in can give a result", async () => {
  expect((await answeredWith([frame("result", "7")])).result).toBe(7);
});

test.each([
  ["noise", [Buffer.alloc(64, 0xff)]],
  ["a frame too short for its header", [Buffer.alloc(24)]],
  ["an unknown type", [frame("nonsense")]],
  ["a message that only the host sends", [frame("run")]],
  ["another run's result", [frame("result", "1", { run: 2 })]],
  ["a log that is not text", [frame("log", "{}")]],
  ["a log that is not JSON", [frame("log", "{")]],
  ["more logs than allowed", Array(9).fill(frame("log", '"0123456789"'))],
  ["a failure of the host's kind", [frame("failure", '{"kind":"timeout","message":"m"}')]],
  ["an answer to no call", [frame("resolve", "1")]],
  ["a release before an answer", [frame("released")]],
  ["more calls at once than allowed", Array(3).fill(frame("tool", "[]", { detail: "codemode.a" }))],
])("%s fails the run as a crash", async (_, frames) => {
  const { failure } = await answeredWith(
    frames,
    { limits: { logBytes: 50, callsInFlight: 2 } },
    { a: () => new Promise(() => {}) },
  );
  expect(failure).toEqual({ kind: "crashed", message: expect.stringContaining("it sent") });
});

test.each([
  "{",
  special("again", 5),
  special("buffer", 0, 2 ** 31),
  special("view", "Uint8Array", 0, 2 ** 31, 2 ** 31),
  special("view", "Function", 0, 0, "return 1"),
  special("foreign", ["web", { type: "Response", headers: 1 }]),
  "[".repeat(20_000) + special("undefined") + "]".repeat(20_000),
])("the unreadable result %# is an error", async (text) => {
  expect((await answeredWith([frame("result", text)])).error).toContain("The result cannot be read");
});

test("a forged call reaches nothing that was not given", async () => {
  const called = [];
  const bindings = { api: { secret: "s", ping() {} } };
  const forged = [
    ...["codemode.constructor", "codemode.__proto__", "__proto__.a", "constructor.keys", "a"].map((detail) =>
      frame("tool", "[]", { detail }),
    ),
    frame("connector", "1", { detail: "codemode.a" }),
    frame("stub", '[0,["constructor","constructor"],["globalThis.escaped = 1"]]'),
    frame("stub", '[0,["__proto__","__defineGetter__"],["polluted"]]'),
    frame("stub", '[7,["ping"],[]]'),
    frame("network", "[]", { detail: "constructor" }),
  ];
  const outcome = await answeredWith([...forged, frame("result", "1")], { bindings }, { a: () => called.push("a") });
  expect([outcome.result, called, globalThis.escaped, "polluted" in {}]).toEqual([1, [], undefined, false]);
});

import { expect, test } from "vitest";
import { encodeFrame } from "../src/protocol/frames.ts";
import { engine } from "./runners.ts";
import { frame, greeting, standIn } from "./stand-in.ts";

const result = (text, fields) => frame("result", { value: { text }, ...fields });
const call = (service, operation, text) => frame("call", { service, operation, args: { text } });
/** A frame of the same kind as `model`, with other contents. */
const altered = (model, fields) =>
  encodeFrame({ kind: model.readUInt16LE(4), flag: 0, run: 1, id: 1, detail: "", text: "", ...fields })[0];
const log = frame("log", { line: "0123456789" });
const special = (...parts) => JSON.stringify({ "\u0000": parts });

const answeredWith = (frames, options = {}, tools = {}, request = {}) =>
  engine({ ...options, pool: standIn(frames).pool })("1", tools, request);

test("the stand-in can give a result", async () => {
  expect((await answeredWith([result("7")])).result).toBe(7);
});

test.each([
  ["noise", [Buffer.alloc(64, 0xff)]],
  ["a frame too short for its header", [Buffer.alloc(24)]],
  ["an unknown type", [altered(log, { kind: 99 })]],
  ["a second hello", [greeting[0]]],
  ["an unknown service", [altered(call("tools", "codemode.a", "[]"), { flag: 99 })]],
  ["a message that only the host sends", [frame("stop")]],
  ["another run's result", [result("1", { run: 2 })]],
  ["a log that is not text", [altered(log, { text: "{}" })]],
  ["a log that is not JSON", [altered(log, { text: '"' })]],
  ["more logs than allowed", Array(9).fill(log)],
  ["a failure of the host's kind", [frame("failure", { failure: { kind: "timeout", message: "m" } })]],
  ["an answer to no call", [frame("answer", { ok: true, value: { text: "1" } })]],
  ["a release before an answer", [frame("released")]],
  ["more calls at once than allowed", Array(3).fill(call("tools", "codemode.a", "[]"))],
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
  special("foreign", ["web", { type: "ReadableStream", body: { handle: 1 } }]),
])("the unreadable result %# is an error", async (text) => {
  expect((await answeredWith([result(text)])).error).toContain("The result cannot be read");
});

test.each([
  ["deep", "[".repeat(20_000) + "]".repeat(20_000), "nested at most"],
  ["wide", JSON.stringify(Array(200).fill({})), "at most 1000 items"],
  ["long", JSON.stringify("x".repeat(60_000)), "limited to 50000 bytes"],
  ["full of stubs", `[${Array(6).fill(special("foreign", ["stub", 1]))}]`, "at most 1000 items"],
])("the host itself refuses a value that is too %s", async (_, text, message) => {
  const limits = { valueItems: text.startsWith("[[") ? 1e5 : 1000, valueBytes: 50_000 };
  const called = [];
  const frames = [call("connectors", "crm.a", `[${text}]`), result(text)];
  const connectors = [{ name: "crm", binding: { callTool: () => called.push("a") } }];
  const { failure } = await answeredWith(frames, { limits }, {}, { connectors });
  expect([failure, called]).toEqual([{ kind: "limit", message: expect.stringContaining(message) }, []]);
});

test("a forged call reaches nothing that was not given", async () => {
  const called = [];
  const bindings = { api: { secret: "s", ping() {} } };
  const forged = [
    ...["codemode.constructor", "codemode.__proto__", "__proto__.a", "constructor.keys", "a"].map((operation) =>
      call("tools", operation, "[]"),
    ),
    call("connectors", "codemode.a", "[1]"),
    call("stubs", "call", '[0,["constructor","constructor"],"globalThis.escaped = 1"]'),
    call("stubs", "call", '[0,["__proto__","__defineGetter__"],"polluted"]'),
    call("stubs", "call", '[7,["ping"]]'),
    call("streams", "constructor", "[1]"),
    call("network", "constructor", "[]"),
  ];
  const outcome = await answeredWith([...forged, result("1")], { bindings }, { a: () => called.push("a") });
  expect([outcome.result, called, globalThis.escaped, "polluted" in {}]).toEqual([1, [], undefined, false]);
});

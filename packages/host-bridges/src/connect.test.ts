import { expect, test, vi } from "vitest";
import { connectBridges } from "./connect.ts";
import { createTimersBridge } from "./timers.ts";

const nextTask = () => new Promise((resolve) => setImmediate(resolve));

function connect(operations = {}) {
  const settle = vi.fn();
  const close = vi.fn();
  return {
    settle,
    close,
    port: connectBridges({ test: { ...operations, close }, timers: createTimersBridge() }, settle),
  };
}

test("a synchronous operation answers with its value", () => {
  expect(connect({ add: (a, b) => a + b }).port.call("test", "add", [1, 2])).toEqual({ value: 3 });
});

test.each([
  ["crypto", "digest", [], /needs the "crypto" bridge/],
  ["constructor", "keys", [], /needs the "constructor" bridge/],
  ["test", "toString", [], /no operation "toString"/],
  ["test", "close", [], /no operation "close"/],
  ["timers", "alarm", { length: 1 }, /list of arguments/],
  ["timers", "alarm", ["1"], /must be a number/],
  ["timers", "alarm", [0], /is asynchronous/],
])("%s.%s with %j is a fault", (bridge, operation, args, message) => {
  expect(connect().port.call(bridge, operation, args).fault.message).toMatch(message);
});

test("a rejection is settled as a fault, and not before start returns", async () => {
  const { port, settle } = connect({ fail: () => Promise.reject(new DOMException("bad usage", "SyntaxError")) });
  port.start(7, "test", "fail", []);
  expect(settle).not.toHaveBeenCalled();
  await nextTask();
  expect(settle.mock.calls).toEqual([[7, { fault: { name: "SyntaxError", message: "bad usage", dom: true } }]]);
});

test("a new alarm releases the one before it", async () => {
  const { port, settle } = connect();
  port.start(1, "timers", "alarm", [1e12]);
  port.start(2, "timers", "alarm", [1e12]);
  await nextTask();
  expect(settle.mock.calls).toEqual([[1, { value: undefined }]]);
  port.close();
});

test("closing closes each bridge once and silences pending answers", async () => {
  const { port, settle, close } = connect();
  port.start(1, "timers", "alarm", [0]);
  port.close();
  port.close();
  await nextTask();
  expect(close).toHaveBeenCalledOnce();
  expect(settle).not.toHaveBeenCalled();
});

import { define, disguise } from "../../kernel/kernel.ts";

const METHODS = `debug error info log warn dir dirxml table trace group groupCollapsed groupEnd clear count countReset
  assert profile profileEnd time timeLog timeEnd timeStamp`.split(/\s+/);

function silentMethods(): Record<string, unknown> {
  return Object.fromEntries(METHODS.map((name) => [name, disguise(() => {}, name, 0)]));
}

/** Like V8's with no inspector attached. An embedder that wants the output assigns its own methods. */
const console = { ...silentMethods(), context: disguise(() => silentMethods(), "context", 1) };
define(console, Symbol.toStringTag, { value: "console", configurable: true });

export const members = { "globalThis.console": console };

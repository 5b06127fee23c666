import vm from "node:vm";
import { expect, test } from "vitest";
import { bootSource, scriptSource } from "../dist/index.js";

/** Those that the executor's idle isolates preload. */
const preloaded = ["URL", "Response", "setTimeout", "TextEncoder"];

function boot() {
  const context = vm.createContext(vm.constants.DONT_CONTEXTIFY);
  const run = (source) => vm.runInContext(source, context);
  return { run, surface: run(bootSource)(undefined, (name) => run(scriptSource(name))) };
}

test("loading what may be preloaded reads no method that a program can have replaced", () => {
  const { run, surface } = boot();
  // Each method becomes a getter that notes its name, as a program's replacement would be met.
  const reads = run(`(() => {
    const reads = { __proto__: null };
    const { defineProperty, getOwnPropertyDescriptor, getPrototypeOf, ownKeys } = Reflect;
    const holders = [[].values(), new Map().keys(), new Set().keys(), ""[Symbol.iterator](), "".matchAll(/a/g)]
      .map((iterator) => [String(iterator), getPrototypeOf(iterator)]);
    holders.push(["TypedArray.prototype", getPrototypeOf(Uint8Array.prototype)], ["Iterator.prototype", Iterator.prototype]);
    for (const name of "Array ArrayBuffer Date Error Function JSON Map Math Number Object Promise Reflect RegExp Set String Symbol WeakMap WeakSet".split(" ")) {
      holders.push([name, globalThis[name]], [name + ".prototype", globalThis[name].prototype ?? {}]);
    }
    const methods = holders.flatMap(([name, holder]) => ownKeys(holder).map((key) => [name + "." + String(key), holder, key, getOwnPropertyDescriptor(holder, key)]))
      .filter(([, , key, { value, configurable }]) => typeof value === "function" && configurable && key !== "constructor");
    for (const [path, holder, key, { value }] of methods) defineProperty(holder, key, { get: () => ((reads[path] = true), value) });
    for (const path in reads) delete reads[path];
    return reads;
  })()`);
  surface.preload(preloaded);
  expect(Object.keys(reads)).toEqual([]);
  expect([run("[1].map(String)[0]"), Object.keys(reads)]).toEqual(["1", ["Array.prototype.map"]]);
});

test.each([
  "Array.prototype.map = null",
  "delete Object.keys",
  "WeakMap.prototype.set = () => { throw 1 }",
  "for (const each of [Object, Object.prototype, Array.prototype, Function.prototype, Error.prototype]) Object.freeze(each)",
])("after %s, a first use goes as it does when preloaded", (breakage) => {
  const outcomes = [[], preloaded].map((names) => {
    const { run, surface } = boot();
    surface.preload(names);
    return run(
      `${breakage}; try { typeof Response + new TextEncoder().encode("a")[0] + new URL("http://a/").host } catch (error) { String(error) }`,
    );
  });
  expect(outcomes[0]).toBe(outcomes[1]);
});

import { readFileSync } from "node:fs";
import vm from "node:vm";
import { getQuickJS } from "quickjs-emscripten";
import { expect, test } from "vitest";
import { provisions, directory } from "../build/plan.ts";
import { scriptSource, surfaceSource } from "../dist/index.js";

const dist = (name) => readFileSync(new URL(`../dist/${name}`, import.meta.url), "utf8");
const provided = (kind, capabilities = Object.keys(directory.closures)) =>
  provisions.filter((entry) => entry.kind === kind && capabilities.includes(entry.capability)).map(({ name }) => name);

function install(capabilities) {
  const context = vm.createContext();
  const surface = vm.runInContext(surfaceSource({ capabilities }), context)();
  return { surface, run: (code) => vm.runInContext(code, context) };
}

test.each(Object.entries(directory.closures))("%s installs alone, with what it needs and no more", (name, closure) => {
  const { surface, run } = install([name]);
  const present = provided("global").filter((global) => run(`globalThis.${global}`) !== undefined);
  expect(present).toEqual(provided("global", closure));
  expect(provided("module").filter((specifier) => surface.builtinModule(specifier))).toEqual(
    provided("module", closure),
  );
});

test("a capability reaches the parts that it loads late", async () => {
  const { run } = install(["encoding", "clone"]);
  expect(run(`new TextDecoder("shift_jis").decode(new Uint8Array([0x82, 0xa0]))`)).toBe("あ");
  expect(run(`String(structuredClone(new DOMException("m", "N")))`)).toBe("N: m");
});

test("an API whose bridge is absent names the bridge", () => {
  expect(() => install(["timers"]).run("setTimeout(() => {})")).toThrow('This API needs the "timers" bridge');
});

test("an unknown capability is refused, with the choices", () => {
  expect(() => surfaceSource({ capabilities: ["dom"] })).toThrow(/Unknown capability "dom". Choose from: .*streams/);
});

test("an inherited name is not a script", () => {
  expect(scriptSource("constructor")).toBeUndefined();
});

test("the whole surface works in QuickJS", async () => {
  const context = (await getQuickJS()).newContext();
  const program = `(async () => {
    for (const name of ${JSON.stringify(provided("global"))}) if (globalThis[name] === undefined) throw new Error(name);
    console.log("goes nowhere");
    const form = new FormData();
    form.append("file", new File(["é"], "a.txt"));
    const file = (await new Response(form).formData()).get("file");
    const text = file.stream().pipeThrough(new TextDecoderStream()).getReader();
    const id = new URLPattern({ pathname: "/:id" }).exec("https://é.test/7").pathname.groups.id;
    return JSON.stringify([(await text.read()).value, id, new Uint8Array([255]).toHex(), structuredClone(new Map([[1, 2]])).get(1)]);
  })()`;
  context.unwrapResult(context.evalCode(`${surfaceSource()}()`)).dispose();
  const promise = context.unwrapResult(context.evalCode(program));
  context.runtime.executePendingJobs();
  const outcome = context.unwrapResult(context.getPromiseState(promise)).consume(context.getString);
  expect(JSON.parse(outcome)).toEqual(["é", "7", "ff", 2]);
  promise.dispose();
  context.dispose();
});

test("the declarations have every global, and no API that is missing", () => {
  const declared = new Set(
    Array.from(dist("globals.d.ts").matchAll(/^declare (?:abstract )?\w+ (\w+)/gm), (match) => match[1]),
  );
  expect(declared).toEqual(new Set([...provided("global"), "console", "self", "global", "WebAssembly"]));
});

test("the licences of bundled packages ship, those of their dependencies too", () => {
  expect(dist("THIRD_PARTY_LICENSES.md")).toMatch(/## punycode [^]*Permission is hereby granted[^]*## whatwg-url/);
});

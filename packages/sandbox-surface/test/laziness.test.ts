import { expect, test } from "vitest";
import { createSandbox } from "./sandbox.ts";

async function scriptsLoadedBy(program) {
  const { run, loaded } = createSandbox();
  await run(`async () => { ${program} }`);
  return loaded;
}

test("a program that only logs, lists the globals and uses the language loads nothing", async () => {
  const program = `console.log = () => {}; for (const name in globalThis) name in self; new Map().set(1, new Proxy({}, {}))`;
  expect(await scriptsLoadedBy(program)).toEqual([]);
});

test.each([
  ["an ASCII URL", `new URL("../a b", "https://Example.com:81/")`, `new URL("https://é.test")`, /idna-tables/],
  ["a body in memory", `await Response.json(1).clone().json()`, `new Response("x").body`, /^streams/],
  ["single-byte text", `new TextDecoder("latin1").decode(new Uint8Array(1))`, `new TextDecoder("gbk")`, /multi-byte/],
])("%s leaves the heavy part unloaded", async (_name, light, heavy, script) => {
  expect(await scriptsLoadedBy(light)).not.toContainEqual(expect.stringMatching(script));
  expect(await scriptsLoadedBy(heavy)).toContainEqual(expect.stringMatching(script));
});

test("a preloaded global loads nothing more when it is used", async () => {
  const { surface, run, loaded } = createSandbox();
  surface.preload(["URL", "Response", "nothing"]);
  const before = [...loaded];
  expect(await run(`() => new Response(new URL("https://a.test/b")).text()`)).toBe("https://a.test/b");
  expect(loaded).toEqual(before);
});

test("a first use that overflows the stack does not spoil the second", async () => {
  const href = await createSandbox().run(`() => {
    const dive = () => { try { return dive(); } catch { return new URL("https://a.test").href; } };
    return dive();
  }`);
  expect(href).toBe("https://a.test/");
});

test("a global still loads after its holder was frozen", async () => {
  const sum = await createSandbox().run(
    `() => [Object.freeze(Math).sumPrecise([1, 2]), Math.sumPrecise === Math.sumPrecise]`,
  );
  expect(sum).toEqual([3, true]);
});

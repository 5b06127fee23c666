import vm from "node:vm";
import { expect, test } from "vitest";
import { surfaceSource } from "../dist/index.js";
import { createSandbox } from "./sandbox.ts";

const standard = (body) => createSandbox({ streams: "standard" }).run(`async () => { ${body} }`);

test.for([
  ["the end of a stream has a value", `return "value" in await ReadableStream.from([]).getReader().read()`],
  [
    "a high-water mark may be infinite",
    `return Promise.try(() => !!new ReadableStream({}, { highWaterMark: Infinity })).catch(() => false)`,
  ],
  [
    "a body takes two reads at once",
    `const reader = new Response("a").body.getReader();
    return Promise.all([reader.read(), reader.read()]).then(() => true, () => false)`,
  ],
  ["options do not make a decoder fatal", `return !new TextDecoderStream("utf-8", {}).fatal`],
])("%s only under the option", async ([, body]) => {
  expect([await standard(body), await createSandbox().run(`async () => { ${body} }`)]).toEqual([true, false]);
});

test("the polyfill loads on the first use of a stream, and only under the option", async () => {
  const loadsIt = async (options, program) => {
    const { run, loaded } = createSandbox(options);
    await run(`async () => { ${program} }`);
    return loaded.some((name) => name.startsWith("standard-streams"));
  };
  expect(await loadsIt({ streams: "standard" }, `await Response.json(new URL("http://a.test")).text()`)).toBe(false);
  expect(await loadsIt({ streams: "standard" }, `new Response("a").body`)).toBe(true);
  expect(await loadsIt({}, `new Response("a").body`)).toBe(false);
  expect(surfaceSource().length).toBeLessThan(surfaceSource({ streams: "standard" }).length - 50_000);
});

test("bodies, blobs and transforms give the standard's classes", async () => {
  const kinds = await standard(`
    const transforms = [new TextEncoderStream(), new TextDecoderStream(), new CompressionStream("gzip"), new FixedLengthStream(1)];
    const readables = [new Response("a").body, new Blob().stream(), ...transforms.map((each) => each.readable)];
    return [readables.every((each) => each instanceof ReadableStream), transforms.every((each) => each.writable instanceof WritableStream)]`);
  expect(kinds).toEqual([true, true]);
});

test("text goes through a blob, transforms, a request and its clone", async () => {
  const texts = await standard(`
    const upper = new TransformStream({ transform: (text, controller) => controller.enqueue(text.toUpperCase()) });
    const blob = new Blob(["é".repeat(5000)]);
    const body = blob.stream().pipeThrough(new TextDecoderStream()).pipeThrough(upper).pipeThrough(new TextEncoderStream());
    const request = new Request(new Request("http://a.test", { method: "POST", body }));
    return Promise.all([request.clone().text(), request.text(), blob.text()])`);
  expect(texts).toEqual(["É", "É", "é"].map((letter) => letter.repeat(5000)));
});

test("a body is the stream that it was given, and is used once that is read", async () => {
  const states = await standard(`
    const stream = ReadableStream.from([Uint8Array.of(1)]);
    const response = new Response(stream);
    const before = [response.body === stream, response.bodyUsed];
    await stream.getReader().read();
    return [...before, response.bodyUsed, await response.text().catch(({ name }) => name)]`);
  expect(states).toEqual([true, false, true, "TypeError"]);
});

test("a body is read into a buffer, to its end", async () => {
  const reads = await standard(`
    const reader = new Response("abc").body.getReader({ mode: "byob" });
    const read = () => reader.read(new Uint8Array(2)).then(({ done, value }) => [done, value.length]);
    return [await read(), await read(), await read()]`);
  expect(reads).toEqual([
    [false, 2],
    [false, 1],
    [true, 0],
  ]);
});

test("a cancellation and a failure cross a transform", async () => {
  const reasons = await standard(`
    const { promise: cancelled, resolve: cancel } = Promise.withResolvers();
    await new ReadableStream({ cancel }).pipeThrough(new TextEncoderStream()).cancel("enough");
    const failing = new ReadableStream({ pull: (controller) => controller.error("broke") });
    return [await cancelled, await new Response(failing.pipeThrough(new TextEncoderStream())).text().catch(String)]`);
  expect(reasons).toEqual(["enough", "broke"]);
});

test("Node's streams convert to and from them", async () => {
  const { surface } = createSandbox({ streams: "standard" });
  const { Readable } = surface.builtinModule("node:stream");
  const { ReadableStream } = surface.builtinModule("node:stream/web");
  const web = Readable.toWeb(Readable.from(["a"]));
  expect(web).toBeInstanceOf(ReadableStream);
  expect(String(await Readable.fromWeb(web).toArray())).toBe("a");
});

test("one script carries them, and an unknown choice is refused", async () => {
  const install = (streams) => {
    const context = vm.createContext();
    vm.runInContext(surfaceSource({ capabilities: ["blob"], streams }), context)();
    return context;
  };
  const program = `Array.fromAsync(new Blob(["a"]).stream().pipeThrough(new TextDecoderStream())).then(String)`;
  expect(await vm.runInContext(program, install("standard"))).toBe("a");
  expect(() => install("whatwg")).toThrow('The streams option must be "workerd" or "standard".');
});

test("streams that cross to the host and back are the standard's", async () => {
  const { surface, evaluate } = createSandbox({ streams: "standard" });
  const crossed = (source) => surface.reviveWebValue(surface.describeWebValue(evaluate(source)));
  const readable = crossed(`ReadableStream.from([new Uint8Array([1, 2])])`);
  const writable = crossed(`globalThis.seen = []; new WritableStream({ write: (bytes) => void seen.push(...bytes) })`);
  await readable.pipeTo(writable);
  expect([...evaluate("seen")]).toEqual([1, 2]);
});

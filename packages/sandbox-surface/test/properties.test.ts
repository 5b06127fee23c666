import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createSandbox } from "./sandbox.ts";

const { run } = createSandbox();
fc.configureGlobal({ seed: 1, numRuns: 300 });
const anyText = fc.string({
  unit: fc.oneof(fc.string({ unit: "binary", minLength: 1, maxLength: 1 }), fc.constantFrom("\ud800", "\udc00", "a")),
});
const joined = (...pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 10 }).map((list) => list.join(""));

/** The property that running `subject`, which takes JSON data, gives the same in the sandbox as in Node. */
function agreement(input, subject, oracle = subject) {
  return fc.asyncProperty(input, async (value) => {
    expect(await run(`() => (${subject})(${JSON.stringify(value)})`)).toEqual(await oracle(value));
  });
}

test("UTF-8 is encoded as Node does, into any room", async () => {
  await expect(
    fc.assert(
      agreement(fc.tuple(anyText, fc.nat(12)), ([text, room]) => {
        const target = new Uint8Array(room);
        return [new TextEncoder().encode(text), new TextEncoder().encodeInto(text, target), target];
      }),
    ),
  ).resolves.toBeUndefined();
});

test("UTF-8 is decoded as Node does, wherever the chunks divide", async () => {
  const byte = fc.constantFrom(
    0x41,
    0x80,
    0x8f,
    0x9f,
    0xa0,
    0xbb,
    0xbf,
    0xc0,
    0xc3,
    0xe0,
    0xed,
    0xef,
    0xf0,
    0xf4,
    0xff,
  );
  const inChunks = (chunks) => {
    const decoder = new TextDecoder();
    return chunks.map((chunk) => decoder.decode(new Uint8Array(chunk), { stream: true })).join("") + decoder.decode();
  };
  await expect(
    fc.assert(
      agreement(fc.array(fc.array(byte, { maxLength: 4 })), inChunks, (chunks) =>
        new TextDecoder().decode(new Uint8Array(chunks.flat())),
      ),
    ),
  ).resolves.toBeUndefined();
});

test("the short cut for plain URLs agrees with a full parser", async () => {
  const host = joined("a", "b-", ".", "1", "0x1", "A", ":8", ":443", ":80", "u@");
  const rest = joined("/", "a", ".", "..", "%2e", "%2E", "?", "#", "'", "[", "@", " ", "\\", "=", "%", "~");
  await expect(
    fc.assert(
      agreement(fc.tuple(host, rest), ([name, path]) => {
        const urls = [URL.parse(`https://${name}/${path}`), URL.parse(`/${path}`, `http://${name}/b?q#f`)];
        return urls.map((url) => url && [url.href, url.host, url.pathname, url.search, url.hash]);
      }),
    ),
  ).resolves.toBeUndefined();
});

test("parameters are written and read back as in Node", async () => {
  await expect(
    fc.assert(
      agreement(fc.array(fc.tuple(anyText, anyText)), (pairs) => {
        const text = new URLSearchParams(pairs).toString();
        return [text, [...new URLSearchParams(text)]];
      }),
    ),
  ).resolves.toBeUndefined();
});

test("base64 is read and written as in Node", async () => {
  await expect(
    fc.assert(
      agreement(joined("A", "z", "/", "+", "=", " ", "-", "QUJD"), (text) => {
        try {
          return btoa(atob(text));
        } catch (error) {
          return error.name;
        }
      }),
    ),
  ).resolves.toBeUndefined();
});

test("JSON data clones as in Node", async () => {
  await expect(fc.assert(agreement(fc.json(), (text) => structuredClone(JSON.parse(text))))).resolves.toBeUndefined();
});

test("a precise sum of two is their sum, whatever cancels between them", async () => {
  const number = fc.double({ noNaN: true, noDefaultInfinity: true }).filter((value) => value !== 0);
  await expect(
    fc.assert(
      agreement(
        fc.tuple(number, number, number),
        ([a, b, c]) => Math.sumPrecise([a, c, b, -c]),
        ([a, b]) => a + b,
      ),
    ),
  ).resolves.toBeUndefined();
});

test("any file survives a multipart round trip", async () => {
  const roundTrip = async (content) => {
    const form = new FormData();
    form.append("file", new File([content], "name"));
    return (await new Response(form).formData()).get("file").text();
  };
  await expect(
    fc.assert(agreement(joined("\r", "\n", "--", "é", "\0", "\r\n\r\n"), roundTrip, (content) => content)),
  ).resolves.toBeUndefined();
});

test("both branches of a byte stream give every byte, whatever the sizes of chunks and reads", async () => {
  const size = fc.integer({ min: 1, max: 9 });
  const readBoth = ([chunks, reads]) => {
    let next = 0;
    const pull = (controller) =>
      chunks.length > 0
        ? controller.enqueue(Uint8Array.from({ length: chunks.pop() }, () => next++))
        : controller.close();
    const drain = async (branch, index) => {
      const [reader, bytes] = [branch.getReader({ mode: "byob" }), []];
      for (let step; !(step = await reader.read(new Uint8Array(reads[index]))).done;) bytes.push(...step.value);
      return bytes;
    };
    return Promise.all(new ReadableStream({ type: "bytes", pull }).tee().map(drain));
  };
  const counted = ([chunks]) => Array(2).fill([...Array(chunks.reduce((sum, length) => sum + length, 0)).keys()]);
  await expect(
    fc.assert(agreement(fc.tuple(fc.array(size), fc.tuple(size, size)), readBoth, counted)),
  ).resolves.toBeUndefined();
});

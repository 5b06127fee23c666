import zlib from "node:zlib";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createCompressionBridge } from "./bridge.ts";

const bomb = zlib.gzipSync(Buffer.alloc(2 ** 25));

async function stream(codec, options, chunks) {
  const bridge = createCompressionBridge();
  const id = bridge.open(codec, options);
  const pieces = [];
  let output;
  try {
    for (const input of [...chunks.map((data) => ({ data })), { end: true }]) {
      for (output = await bridge.feed(id, input); ; output = await bridge.drain(id)) {
        pieces.push(output.data);
        if (!output.more) break;
      }
    }
  } finally {
    bridge.close();
  }
  return { data: Buffer.concat(pieces), consumed: output.consumed };
}

function cut(data, points) {
  const edges = [0, ...points.map((point) => point % data.length).toSorted((a, b) => a - b), data.length];
  return edges.slice(1).map((end, index) => data.subarray(edges[index], end));
}

const decoders = [
  ["gunzip", { singleMember: true }, zlib.gzipSync],
  ["gunzip", {}, zlib.gzipSync],
  ["inflate", {}, zlib.deflateSync],
  ["brotliDecompress", {}, zlib.brotliCompressSync],
  [
    "zstdDecompress",
    {},
    (data) => zlib.zstdCompressSync(data, { params: { [zlib.constants.ZSTD_c_checksumFlag]: 1 } }),
  ],
];
const samples = fc
  .tuple(fc.uint8Array({ minLength: 1 }), fc.nat(20_000))
  .map(([unit, size]) => Buffer.alloc(size, unit));

test.each(decoders)("%s %o gives the data back however its input is cut", async (codec, options, pack) => {
  const property = fc.asyncProperty(samples, fc.array(fc.nat()), async (data, points) => {
    const packed = pack(data);
    const result = await stream(codec, options, cut(packed, points));
    expect([result.data.equals(data), result.consumed]).toEqual([true, packed.length]);
  });
  await fc.assert(property, { seed: 6, numRuns: 30 });
});

test.each(decoders)("%s %o fails wherever its input stops short", async (codec, options, pack) => {
  const packed = pack(Buffer.from("some text to pack"));
  for (let length = 1; length < packed.length; length++) {
    await expect(stream(codec, options, [packed.subarray(0, length)])).rejects.toThrow("unexpected end of file");
  }
});

test("a single member leaves the next one unconsumed", async () => {
  const member = zlib.gzipSync("a");
  const result = await stream("gunzip", { singleMember: true }, [Buffer.concat([member, member])]);
  expect([`${result.data}`, result.consumed]).toEqual(["a", member.length]);
});

test("a bomb inflates only as far as it is pulled", async () => {
  const bridge = createCompressionBridge();
  const output = await bridge.feed(bridge.open("gunzip", {}), { data: bomb });
  bridge.close();
  expect(output.more).toBe(true);
  expect(output.data.length).toBeLessThanOrEqual(2 ** 18);
  expect(output.consumed).toBeLessThan(bomb.length / 10);
});

test("a synchronous bomb stops at the output limit, whatever the guest asks for", () => {
  const bridge = createCompressionBridge({ compressionOutput: 1000 });
  for (const asked of [2 ** 31, NaN, undefined]) {
    expect(() => bridge.convert("gunzip", { maxOutputLength: 2 ** 31 }, bomb, asked)).toThrow("larger than 1000 bytes");
  }
});

test("releasing a stream makes room for another", () => {
  const bridge = createCompressionBridge({ compressionStreams: 1 });
  const id = bridge.open("gzip", {});
  expect(() => bridge.open("gzip", {})).toThrow("Too many compression streams: a program may hold 1 at once.");
  bridge.release(id);
  expect(bridge.open("gzip", {})).not.toBe(id);
  bridge.close();
});

test("input cannot pile up on the host", async () => {
  const bridge = createCompressionBridge();
  const id = bridge.open("gunzip", {});
  await bridge.feed(id, { data: bomb });
  await expect(bridge.feed(id, { data: bomb })).rejects.toThrow("not ready for more input");
  bridge.close();
});

test("closing answers a pending operation and forgets the streams", async () => {
  const bridge = createCompressionBridge();
  const id = bridge.open("gzip", {});
  const pending = bridge.feed(id, { data: new Uint8Array(2 ** 20) });
  bridge.close();
  expect((await pending).more).toBe(false);
  await expect(bridge.drain(id)).rejects.toThrow("not one of this run's compression streams");
});

test("only the listed codecs can be named", () => {
  expect(() => createCompressionBridge().open("constructor", {})).toThrow("no such codec");
});

test.each(["convert", "convertInPool"])("%s joins Zstandard frames, within one limit", async (operation) => {
  const frames = Buffer.concat(["abc", "", "def"].map((text) => zlib.zstdCompressSync(text)));
  const convert = async (limit) => createCompressionBridge()[operation]("zstdDecompress", {}, frames, limit);
  expect(Buffer.from((await convert(6)).data).toString()).toBe("abcdef");
  await expect(convert(5)).rejects.toMatchObject({ code: "ERR_BUFFER_TOO_LARGE" });
});

test("Zstandard frames are joined, and what trails them is left, however the input is cut", async () => {
  const frames = ["abc", "def"].map((text) => zlib.zstdCompressSync(text));
  const property = fc.asyncProperty(fc.nat(6), fc.array(fc.nat()), async (trailing, points) => {
    const packed = Buffer.concat([...frames, Buffer.alloc(trailing, "x")]);
    expect(String((await stream("zstdDecompress", {}, cut(packed, points))).data)).toBe("abcdef");
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

import vm from "node:vm";
import { surfaceSource } from "@isomode/sandbox-surface";
import { expect, test } from "vitest";
import { connectBridges, createCompressionBridge, createCryptoBridge } from "../index.ts";

test("compression and digest streams take and give the standard's streams", async () => {
  const bridges = { compression: createCompressionBridge(), crypto: createCryptoBridge() };
  const port = connectBridges(bridges, (ticket, reply) => surface.settle(ticket, reply));
  const context = vm.createContext(vm.constants.DONT_CONTEXTIFY);
  const surface = vm.runInContext(
    surfaceSource({ capabilities: ["http", "compression", "crypto"], streams: "standard" }),
    context,
  )(port);
  const program = `(async () => {
    const text = "report ".repeat(50_000);
    const [packed, copy] = new Response(text).body.pipeThrough(new CompressionStream("gzip")).tee();
    const digest = new crypto.DigestStream("md5");
    await copy.pipeTo(digest);
    const unpack = (stream) => new Response(stream.pipeThrough(new DecompressionStream("gzip"))).text();
    return [await unpack(packed) === text, (await digest.digest).byteLength, await unpack(new Blob(["junk"]).stream()).catch(String)].join();
  })()`;
  expect(await vm.runInContext(program, context)).toBe("true,16,TypeError: Decompression failed.");
  port.close();
});

// A handler on Node often passes on a body that its own `fetch` has decoded, with the header still there. So the
// header only says what to try: a body that does not start as that coding is taken as it is.
import { concatBytes } from "../../idl/bytes.ts";
import { bridge } from "../../kernel/kernel.ts";
import type { CodecId, CompressionBridge } from "../../port/compression.ts";
import type { ByteSource } from "../streams/native-feed.ts";

const host = bridge<CompressionBridge>("compression");

export type Coding = "gzip" | "br";

async function* chunksOf(source: ByteSource): AsyncGenerator<Uint8Array, undefined> {
  for (let chunk = await source.read(Infinity); chunk; chunk = await source.read(Infinity)) yield chunk;
}

/** Everything that one more input gives. `undefined` is the end of the input. */
async function* outputOf(codec: CodecId, data: Uint8Array | undefined): AsyncGenerator<Uint8Array> {
  let output = await host.start("feed", codec, data ? { data } : { end: true });
  for (;;) {
    if (output.data.length > 0) yield output.data;
    if (!output.more) return;
    output = await host.start("drain", codec);
  }
}

async function* decode(source: ByteSource, coding: Coding): AsyncGenerator<Uint8Array, undefined> {
  const raw = chunksOf(source);
  const codec = host.call("open", coding === "gzip" ? "gunzip" : "brotliDecompress", {});
  /** What has been read while it is still open whether the body is encoded. */
  let undecided: Uint8Array[] | undefined = [];
  try {
    for (let done = false; !done;) {
      const { value: chunk } = await raw.next();
      done = !chunk;
      if (chunk) undecided?.push(chunk);
      try {
        for await (const output of outputOf(codec, chunk)) {
          undecided = undefined;
          yield output;
        }
      } catch {
        const start = undecided && concatBytes(undecided);
        if (!start || (coding === "gzip" && start[0] === 0x1f && start[1] === 0x8b)) {
          source.cancel?.(undefined);
          const name = coding === "gzip" ? "Gzip" : "Brotli";
          throw new TypeError(done ? `${name} compressed stream ended prematurely.` : `${name} decompression failed.`);
        }
        yield start;
        return yield* raw;
      }
    }
    // Some text is, by chance, a whole brotli stream of nothing.
    if (undecided && coding === "br" && concatBytes(undecided).length > 2) yield* undecided;
  } finally {
    host.call("release", codec);
  }
}

export function decoding(source: ByteSource, coding: Coding): ByteSource {
  const chunks = decode(source, coding);
  return {
    read: async () => (await chunks.next()).value,
    cancel(reason) {
      source.cancel?.(reason);
      chunks.return(undefined).catch(() => {});
    },
  };
}

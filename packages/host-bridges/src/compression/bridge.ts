import { setImmediate } from "node:timers/promises";
import { promisify } from "node:util";
import { crc32 } from "node:zlib";
import type { Codec, CodecOptions, CodecOutput, CompressionBridge } from "@isomode/sandbox-surface";
import { guestBytes, isolatedBytes } from "../bytes.ts";
import { HandleTable } from "../handle-table.ts";
import { type Engine, engineOptions, implementationOf } from "./codecs.ts";
import { GzipMemberSession } from "./gzip-member.ts";
import { EngineSession, PIECE_BYTES, type Session } from "./session.ts";
import { FrameWatch, watchingFrames } from "./zstd-frames.ts";

export interface CompressionOptions {
  /** Compression streams that a run may have open at once. Default 1,000. */
  readonly compressionStreams?: number | undefined;
  /** The most that one synchronous `node:zlib` call may produce. Default 128 MiB. */
  readonly compressionOutput?: number | undefined;
  /** Called by `close()` if `convertInPool` is still at work, which cannot be interrupted. */
  readonly onAbandonedWork?: ((finished: Promise<unknown>) => void) | undefined;
}

function startSession(codec: Codec, options: CodecOptions): Session {
  if (codec === "gunzip" && options.singleMember) return new GzipMemberSession(startSession("inflateRaw", {}));
  const session = new EngineSession(
    implementationOf(codec).stream({ ...engineOptions(options), chunkSize: PIECE_BYTES }),
  );
  return codec === "zstdDecompress" ? watchingFrames(session) : session;
}

function wholeOutput(codec: Codec, input: Uint8Array, result: unknown): CodecOutput {
  const { buffer, engine } = result as { buffer: Buffer; engine: Engine };
  if (codec === "zstdDecompress") new FrameWatch().observe(input).checkComplete();
  return { data: isolatedBytes(buffer), more: false, consumed: engine.bytesWritten };
}

/** Compression streams and `node:zlib` for one run. */
export function createCompressionBridge(limits: CompressionOptions = {}): CompressionBridge {
  const { compressionStreams = 1000, compressionOutput = 2 ** 27 } = limits;
  const sessions = new HandleTable<Session>("compression streams", compressionStreams);
  let converting: Promise<unknown> | undefined;
  const bounded = (options: CodecOptions, maxLength: number): object => ({
    ...engineOptions(options),
    maxOutputLength: maxLength < compressionOutput ? maxLength : compressionOutput,
    info: true,
  });
  return {
    open(codec, options) {
      sessions.requireRoom();
      return sessions.add(startSession(codec, options));
    },
    feed: async (id, input) => sessions.get(id).feed(input),
    drain: async (id) => sessions.get(id).drain(),
    release: (id) => sessions.remove(id)?.destroy(),
    async reclaim(ids) {
      for (const id of ids) sessions.remove(id)?.destroy();
      await setImmediate();
    },
    convert: (codec, options, data, maxLength) =>
      wholeOutput(codec, data, implementationOf(codec).whole(guestBytes(data), bounded(options, maxLength))),
    async convertInPool(codec, options, data, maxLength) {
      const input = guestBytes(data);
      // Given all at once, Zstandard writes the size in its header. Through a stream it has to be told.
      const pledgedSrcSize = options.pledgedSrcSize ?? (codec === "zstdCompress" ? input.length : undefined);
      const converted = promisify(implementationOf(codec).inPool)(
        input,
        bounded({ ...options, pledgedSrcSize }, maxLength),
      );
      converting = converted.catch(() => {}).finally(() => (converting = undefined));
      return wholeOutput(codec, data, await converted);
    },
    // Node loses the running value when the input is empty and has no memory behind it.
    crc32: (data, value) => (guestBytes(data).length > 0 ? crc32(data, value) : value),
    close() {
      for (const session of sessions.clear()) session.destroy();
      if (converting) limits.onAbandonedWork?.(converting);
    },
  };
}

import { setImmediate } from "node:timers/promises";
import { promisify } from "node:util";
import { crc32 } from "node:zlib";
import type { Codec, CodecOptions, CompressionBridge } from "@isomode/sandbox-surface";
import { guestBytes } from "../bytes.ts";
import { HandleTable } from "../handle-table.ts";
import { engineOptions, implementationOf } from "./codecs.ts";
import { Conversion } from "./conversion.ts";
import { GzipMemberSession } from "./gzip-member.ts";
import { EngineSession, PIECE_BYTES, type Session } from "./session.ts";
import { frameByFrame } from "./zstd-frames.ts";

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
  return codec === "zstdDecompress" ? frameByFrame(session) : session;
}

/** Compression streams and `node:zlib` for one run. */
export function createCompressionBridge(limits: CompressionOptions = {}): CompressionBridge {
  const { compressionStreams = 1000, compressionOutput = 2 ** 27 } = limits;
  const sessions = new HandleTable<Session>("compression streams", compressionStreams);
  let converting: Promise<unknown> | undefined;
  let isClosed = false;
  const bound = (maxLength: number): number => (maxLength < compressionOutput ? maxLength : compressionOutput);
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
    convert(codec, options, data, maxLength) {
      const conversion = new Conversion(codec, guestBytes(data), bound(maxLength));
      for (const part of conversion.parts())
        conversion.add(implementationOf(codec).whole(part, conversion.optionsFor(options)));
      return conversion.output();
    },
    async convertInPool(codec, options, data, maxLength) {
      const input = guestBytes(data);
      // Given all at once, Zstandard writes the size in its header. Through a stream it has to be told.
      const pledgedSrcSize = options.pledgedSrcSize ?? (codec === "zstdCompress" ? input.length : undefined);
      const conversion = new Conversion(codec, input, bound(maxLength));
      for (const part of conversion.parts()) {
        if (isClosed) throw new Error("The run has ended.");
        const converted = promisify(implementationOf(codec).inPool)(
          part,
          conversion.optionsFor({ ...options, pledgedSrcSize }),
        );
        converting = converted.catch(() => {});
        conversion.add(await converted.finally(() => (converting = undefined)));
      }
      return conversion.output();
    },
    // Node loses the running value when the input is empty and has no memory behind it.
    crc32: (data, value) => (guestBytes(data).length > 0 ? crc32(data, value) : value),
    close() {
      isClosed = true;
      for (const session of sessions.clear()) session.destroy();
      if (converting) limits.onAbandonedWork?.(converting);
    },
  };
}

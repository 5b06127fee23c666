import { concatBytes } from "../../idl/bytes.ts";
import { textArgument } from "../../idl/convert.ts";
import { defineInterface } from "../../idl/interface.ts";
import type { Codec } from "../../port/compression.ts";
import { Fifo } from "../streams/fifo.ts";
import type { ByteSink } from "../streams/native-drain.ts";
import type { ByteSource } from "../streams/native-feed.ts";
import { ReadableStream } from "../streams/readable-stream.ts";
import { StreamPair, TransformStream } from "../streams/transform-stream.ts";
import { WritableStream } from "../streams/writable-stream.ts";
import { HostCodec } from "./codec.ts";

const formats = new Map<string, { compress: Codec; decompress: Codec }>([
  ["gzip", { compress: "gzip", decompress: "gunzip" }],
  ["deflate", { compress: "deflate", decompress: "inflate" }],
  ["deflate-raw", { compress: "deflateRaw", decompress: "inflateRaw" }],
  ["brotli", { compress: "brotliCompress", decompress: "brotliDecompress" }],
]);

/**
 * In workerd a write never waits for a reader, and programs rely on that by writing everything first. So only a reader
 * that has started, and is this far behind, holds the writer back.
 */
const BACKLOG_BYTES = 8 * 1024 * 1024;

const JOINED_BYTES = 64 * 1024;

/** workerd's quality and window size. Brotli's own defaults are far too slow for a stream. */
const BROTLI_SETTINGS = { params: { 1: 5, 2: 19 } };

class Conversion implements ByteSource, ByteSink {
  readonly #codec: HostCodec;
  readonly #corrupt: string;
  readonly #pieces = new Fifo<Uint8Array>();
  #backlog = 0;
  #hasReader = false;
  #isWorking = false;
  #closed = false;
  #failure: { readonly reason: unknown } | undefined;
  /** Settles at the next change. Only one side can be waiting: the reader for output, or the writer for room. */
  #change: PromiseWithResolvers<void> | undefined;

  constructor(codec: Codec, corrupt: string) {
    this.#codec = new HostCodec(codec, codec === "brotliCompress" ? BROTLI_SETTINGS : { singleMember: true });
    this.#corrupt = corrupt;
  }

  async read(): Promise<Uint8Array | undefined> {
    this.#hasReader = true;
    // workerd converts at once, so a read gets the output of every write before it.
    await this.#until(() => !this.#isWorking || this.#backlog >= JOINED_BYTES);
    await this.#until(() => this.#pieces.length > 0 || this.#closed);
    const piece = this.#takePieces();
    this.#backlog -= piece?.length ?? 0;
    this.#announce();
    return piece;
  }

  async write(bytes: Uint8Array): Promise<void> {
    await this.#guard(() => this.#codec.write(bytes, this.#keep));
    if (this.#codec.hasSurplus) this.#refuse(new TypeError("Trailing bytes after end of compressed data"));
  }

  async close(): Promise<void> {
    await this.#guard(() => this.#codec.send({ end: true }, this.#keep));
    this.#codec.release();
    this.#closed = true;
    this.#announce();
  }

  rest(): void {
    this.#isWorking = false;
    this.#announce();
  }

  abort(reason: unknown): void {
    this.#failure ??= { reason };
    this.#pieces.takeAll();
    this.#codec.release();
    this.#announce();
  }

  cancel(reason: unknown): void {
    this.abort(reason);
  }

  /** workerd keeps its output in one buffer, so a read gets all that is ready. */
  #takePieces(): Uint8Array | undefined {
    const taken: Uint8Array[] = [];
    for (let size = 0; this.#pieces.length > 0 && size < JOINED_BYTES; size += taken.at(-1)!.length) {
      taken.push(this.#pieces.shift()!);
    }
    return taken.length > 1 ? concatBytes(taken) : taken[0];
  }

  readonly #keep = (piece: Uint8Array): Promise<void> => {
    this.#pieces.push(piece);
    this.#backlog += piece.length;
    this.#announce();
    return this.#until(() => !this.#hasReader || this.#backlog < BACKLOG_BYTES);
  };

  async #guard(work: () => Promise<void>): Promise<void> {
    if (this.#failure) throw this.#failure.reason;
    this.#isWorking = true;
    await work().catch((error: Error & { code?: string }) => {
      // Only the codec's own failures have a code. A limit or a missing bridge speaks for itself.
      if (this.#failure || typeof error.code !== "string") this.#refuse(error);
      const isCutShort = error.code === "Z_BUF_ERROR";
      this.#refuse(
        new TypeError(isCutShort ? "Called close() on a decompression stream with incomplete data" : this.#corrupt),
      );
    });
  }

  #refuse(error: Error): never {
    this.abort(error);
    throw this.#failure!.reason;
  }

  async #until(isReady: () => boolean): Promise<void> {
    while (!this.#failure && !isReady()) await (this.#change ??= Promise.withResolvers()).promise;
    if (this.#failure) throw this.#failure.reason;
  }

  #announce(): void {
    this.#change?.resolve();
    this.#change = undefined;
  }
}

function pairFor(format: unknown, direction: "compress" | "decompress"): StreamPair {
  const codec = formats.get(textArgument(format, 1))?.[direction];
  if (!codec)
    throw new TypeError("The compression format must be either 'deflate', 'deflate-raw', 'gzip' or 'brotli'.");
  const conversion = new Conversion(codec, direction === "compress" ? "Compression failed." : "Decompression failed.");
  return new StreamPair(ReadableStream.ofSource(conversion), WritableStream.ofSink(conversion));
}

export class CompressionStream extends TransformStream {
  constructor(format: unknown) {
    super(pairFor(format, "compress"));
  }
}

export class DecompressionStream extends TransformStream {
  constructor(format: unknown) {
    super(pairFor(format, "decompress"));
  }
}

defineInterface(CompressionStream, { name: "CompressionStream" });
defineInterface(DecompressionStream, { name: "DecompressionStream" });

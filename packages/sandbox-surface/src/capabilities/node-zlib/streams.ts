import type { Codec, CodecInput } from "../../port/compression.ts";
import { HostCodec } from "../compression/codec.ts";
import { asBuffer, Buffer } from "../node-buffer/buffer.ts";
import { outOfRange } from "../node-errors/errors.ts";
import type { Options } from "../node-errors/validate.ts";
import { nextTick } from "../node-process/process.ts";
import { LazyTransform } from "../node-stream/lazy-base.ts";
import defer * as streams from "../node-stream/stream.ts";
import { BROTLI_OPERATION_FLUSH, Z_DEFAULT_CHUNK, Z_FULL_FLUSH, Z_MIN_CHUNK } from "./constants.ts";
import { codecError, codecOptions, familyOf, inRange } from "./options.ts";

type Done = (error?: Error | null) => void;

/** A command travels through the stream's queue as an empty chunk, which keeps it in order with the data. */
const commands = new WeakMap<object, CodecInput>();

function enqueue(stream: ZlibBase, command: CodecInput, callback: Done | undefined): void {
  const chunk = Buffer.alloc(0);
  commands.set(chunk, command);
  stream.write(chunk, "utf8", callback);
}

class ZlibBase extends LazyTransform {
  readonly #name: Codec;
  readonly #codec: HostCodec;
  readonly #chunkSize: number;
  #consumed = 0;
  #resume: (() => void) | undefined;

  constructor(name: Codec, given: Options | null | undefined) {
    const options = given ?? {};
    super({ ...options, encoding: undefined, objectMode: false, writableObjectMode: false, flush: undefined });
    this.#name = name;
    this.#codec = new HostCodec(name, codecOptions(name, options));
    this.#chunkSize = Number(options.chunkSize ?? NaN);
    if (this.#chunkSize < Z_MIN_CHUNK) throw outOfRange("options.chunkSize", `>= ${Z_MIN_CHUNK}`, options.chunkSize);
    this.#chunkSize ||= Z_DEFAULT_CHUNK;
    Object.defineProperty(this, "bytesWritten", {
      enumerable: true,
      get: () => this.#consumed,
      set: (count: number) => {
        this.#consumed = count;
      },
    });
  }

  get bytesRead(): number {
    return this.#consumed;
  }

  reset(): void {
    this.#codec.release();
  }

  flush(kind?: number | Done, callback?: Done): void {
    if (typeof kind === "function") return this.flush(undefined, kind);
    const flush = kind ?? (familyOf(this.#name) === "zlib" ? Z_FULL_FLUSH : BROTLI_OPERATION_FLUSH);
    if (!this.writableEnded) enqueue(this, { flush }, callback);
    else if (callback && this.writableFinished) nextTick(callback);
    else if (callback) this.once("end", callback);
  }

  close(callback?: Done): void {
    if (callback) streams.Stream.finished(this, {}, callback);
    this.destroy();
  }

  override _transform(chunk: Uint8Array, _encoding: string, done: Done): void {
    const command = commands.get(chunk);
    this.#run(
      () => (command ? this.#codec.send(command, this.#receive) : this.#codec.write(chunk, this.#receive)),
      done,
    );
  }

  /** The writable side finishes without waiting for the last of the output to be read. */
  override _final(done: Done): void {
    done();
  }

  override _flush(done: Done): void {
    this.#run(() => this.#codec.send({ end: true }, this.#receive), done);
  }

  override _read(size: number): void {
    this.#resume?.();
    super._read(size);
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.#codec.release();
    this.#resume?.();
    done(error);
  }

  #run(work: () => Promise<void>, done: Done): void {
    // What follows the end of the compressed data is ignored.
    if (this.#codec.hasSurplus) return done();
    const before = this.#codec.consumed;
    const finish = (): void => {
      this.#consumed += Math.max(this.#codec.consumed - before, 0);
      done();
    };
    work().then(finish, (error: unknown) => done(this.destroyed ? null : (codecError(this.#name, error) as Error)));
  }

  readonly #receive = async (piece: Uint8Array): Promise<void> => {
    for (let start = 0; start < piece.length && !this.destroyed; start += this.#chunkSize) {
      const wanted = new Promise<void>((resolve) => (this.#resume = resolve));
      if (!this.push(asBuffer(piece.subarray(start, start + this.#chunkSize)))) await wanted;
    }
  };
}

class Zlib extends ZlibBase {
  params(level: unknown, strategy: unknown, callback?: Done): void {
    enqueue(
      this,
      { level: inRange(level, "level", -1, 9) ?? -1, strategy: inRange(strategy, "strategy", 0, 4) ?? 0 },
      callback,
    );
  }
}

export type StreamClass = new (options?: Options) => ZlibBase;

function streamClass(codec: Codec): StreamClass {
  const name = codec[0]!.toUpperCase() + codec.slice(1);
  class Named extends (familyOf(codec) === "zlib" ? Zlib : ZlibBase) {
    constructor(options?: Options) {
      super(codec, options);
    }
  }
  return Object.defineProperty(Named, "name", { value: name });
}

export const Gzip = streamClass("gzip");
export const Gunzip = streamClass("gunzip");
export const Deflate = streamClass("deflate");
export const Inflate = streamClass("inflate");
export const DeflateRaw = streamClass("deflateRaw");
export const InflateRaw = streamClass("inflateRaw");
export const Unzip = streamClass("unzip");
export const BrotliCompress = streamClass("brotliCompress");
export const BrotliDecompress = streamClass("brotliDecompress");
export const ZstdCompress = streamClass("zstdCompress");
export const ZstdDecompress = streamClass("zstdDecompress");

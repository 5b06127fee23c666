import type { Transform } from "node:stream";
import zlib from "node:zlib";
import type { Codec, CodecOptions } from "@isomode/sandbox-surface";
import { guestBytes } from "../bytes.ts";

export type Engine = Transform & zlib.Zlib & Partial<zlib.ZlibParams>;

interface Implementation {
  stream(options: object): Engine;
  whole(data: Buffer, options: object): unknown;
  inPool(data: Buffer, options: object, done: (error: Error | null, result: unknown) => void): void;
}

const implementations: Record<Codec, Implementation> = {
  deflate: { stream: zlib.createDeflate, whole: zlib.deflateSync, inPool: zlib.deflate },
  inflate: { stream: zlib.createInflate, whole: zlib.inflateSync, inPool: zlib.inflate },
  gzip: { stream: zlib.createGzip, whole: zlib.gzipSync, inPool: zlib.gzip },
  gunzip: { stream: zlib.createGunzip, whole: zlib.gunzipSync, inPool: zlib.gunzip },
  deflateRaw: { stream: zlib.createDeflateRaw, whole: zlib.deflateRawSync, inPool: zlib.deflateRaw },
  inflateRaw: { stream: zlib.createInflateRaw, whole: zlib.inflateRawSync, inPool: zlib.inflateRaw },
  unzip: { stream: zlib.createUnzip, whole: zlib.unzipSync, inPool: zlib.unzip },
  brotliCompress: { stream: zlib.createBrotliCompress, whole: zlib.brotliCompressSync, inPool: zlib.brotliCompress },
  brotliDecompress: {
    stream: zlib.createBrotliDecompress,
    whole: zlib.brotliDecompressSync,
    inPool: zlib.brotliDecompress,
  },
  zstdCompress: { stream: zlib.createZstdCompress, whole: zlib.zstdCompressSync, inPool: zlib.zstdCompress },
  zstdDecompress: { stream: zlib.createZstdDecompress, whole: zlib.zstdDecompressSync, inPool: zlib.zstdDecompress },
};

export function implementationOf(codec: Codec): Implementation {
  if (Object.hasOwn(implementations, codec)) return implementations[codec];
  throw new TypeError("The bridge has no such codec.");
}

/** Only the options that shape the output, which Node then checks. Buffer sizes and threads are not the guest's to set. */
export function engineOptions(options: CodecOptions): object {
  const { level, windowBits, memLevel, strategy, flush, finishFlush, pledgedSrcSize } = options;
  const { [zlib.constants.ZSTD_c_nbWorkers]: _threads, ...params } = options.params ?? {};
  const dictionary = options.dictionary && guestBytes(options.dictionary);
  return { level, windowBits, memLevel, strategy, flush, finishFlush, pledgedSrcSize, dictionary, params };
}

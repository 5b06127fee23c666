import type { Transform } from "node:stream";
import zlib from "node:zlib";
import type { Codec, CodecOptions } from "@isomode/sandbox-surface";
import { guestBytes } from "../bytes.ts";

export type Engine = Transform & zlib.Zlib & Partial<zlib.ZlibParams>;

interface Implementation {
  stream(options: object): Engine;
  whole(data: Buffer, options: object): unknown;
}

const implementations: Record<Codec, Implementation> = {
  deflate: { stream: zlib.createDeflate, whole: zlib.deflateSync },
  inflate: { stream: zlib.createInflate, whole: zlib.inflateSync },
  gzip: { stream: zlib.createGzip, whole: zlib.gzipSync },
  gunzip: { stream: zlib.createGunzip, whole: zlib.gunzipSync },
  deflateRaw: { stream: zlib.createDeflateRaw, whole: zlib.deflateRawSync },
  inflateRaw: { stream: zlib.createInflateRaw, whole: zlib.inflateRawSync },
  unzip: { stream: zlib.createUnzip, whole: zlib.unzipSync },
  brotliCompress: { stream: zlib.createBrotliCompress, whole: zlib.brotliCompressSync },
  brotliDecompress: { stream: zlib.createBrotliDecompress, whole: zlib.brotliDecompressSync },
  zstdCompress: { stream: zlib.createZstdCompress, whole: zlib.zstdCompressSync },
  zstdDecompress: { stream: zlib.createZstdDecompress, whole: zlib.zstdDecompressSync },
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

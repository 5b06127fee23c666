import { bytesForHost } from "../../idl/port-bytes.ts";
import { host } from "../compression/codec.ts";
import { nativeTypeError } from "../node-errors/errors.ts";
import { validateUint32 } from "../node-errors/validate.ts";
import * as named from "./constants.ts";
import { functionsOf, inputBytes } from "./convenience.ts";
import * as streams from "./streams.ts";
import * as tuning from "./tuning-constants.ts";

export * from "./constants.ts";
export const { Gzip, Gunzip, Deflate, Inflate, DeflateRaw, InflateRaw, Unzip } = streams;
export const { BrotliCompress, BrotliDecompress, ZstdCompress, ZstdDecompress } = streams;

export const [gzipSync, gzip, createGzip] = functionsOf("gzip", Gzip);
export const [gunzipSync, gunzip, createGunzip] = functionsOf("gunzip", Gunzip);
export const [deflateSync, deflate, createDeflate] = functionsOf("deflate", Deflate);
export const [inflateSync, inflate, createInflate] = functionsOf("inflate", Inflate);
export const [deflateRawSync, deflateRaw, createDeflateRaw] = functionsOf("deflateRaw", DeflateRaw);
export const [inflateRawSync, inflateRaw, createInflateRaw] = functionsOf("inflateRaw", InflateRaw);
export const [unzipSync, unzip, createUnzip] = functionsOf("unzip", Unzip);
export const [brotliCompressSync, brotliCompress, createBrotliCompress] = functionsOf("brotliCompress", BrotliCompress);
export const [brotliDecompressSync, brotliDecompress, createBrotliDecompress] = functionsOf(
  "brotliDecompress",
  BrotliDecompress,
);
export const [zstdCompressSync, zstdCompress, createZstdCompress] = functionsOf("zstdCompress", ZstdCompress);
export const [zstdDecompressSync, zstdDecompress, createZstdDecompress] = functionsOf("zstdDecompress", ZstdDecompress);

export function crc32(data: unknown, value: unknown = 0): number {
  validateUint32(value, "value");
  const bytes = inputBytes(data);
  if (!bytes) throw nativeTypeError("ZlibUtil", "crc32", 1, "string or ArrayBuffer or ArrayBufferView");
  return host.call("crc32", bytesForHost(bytes), value);
}

export const constants = Object.freeze({ ...named, ...tuning });

const results = [
  "OK",
  "STREAM_END",
  "NEED_DICT",
  "ERRNO",
  "STREAM_ERROR",
  "DATA_ERROR",
  "MEM_ERROR",
  "BUF_ERROR",
  "VERSION_ERROR",
] as const;
const numbered = results.map((result) => [`Z_${result}`, constants[`Z_${result}`]] as const);

/** Each of zlib's results by name, and each name by number. */
export const codes = Object.freeze(
  Object.fromEntries([...numbered, ...numbered.map(([name, number]) => [number, name])]),
);

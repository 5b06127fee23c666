import { viewBytes } from "../../idl/bytes.ts";
import type { Codec, CodecOptions } from "../../port/compression.ts";
import { codedError, invalidType, outOfRange } from "../node-errors/errors.ts";
import { type Options, validateNumber } from "../node-errors/validate.ts";
import * as constants from "./constants.ts";

export const familyOf = (codec: Codec): "brotli" | "zstd" | "zlib" =>
  codec.startsWith("brotli") ? "brotli" : codec.startsWith("zstd") ? "zstd" : "zlib";

export function inRange(value: unknown, name: string, min: number, max: number): number | undefined {
  if (value === undefined || Number.isNaN(value)) return undefined;
  validateNumber(value, name);
  if (value < min || value > max) throw outOfRange(name, `>= ${min} and <= ${max}`, value);
  return value;
}

function parameters(codec: Codec, given: unknown): Record<string, number> {
  const [family, highest] =
    familyOf(codec) === "brotli" ? ["Brotli", 8] : ["Zstd", codec === "zstdCompress" ? 402 : 100];
  const entries = Object.entries(Object(given)).map(([key, value]) => {
    if (!(Number(key) >= 0 && Number(key) <= highest)) {
      throw codedError(
        `ERR_${family.toUpperCase()}_INVALID_PARAM`,
        `${key} is not a valid ${family} parameter`,
        RangeError,
      );
    }
    if (typeof value !== "number" && typeof value !== "boolean")
      throw invalidType("options.params[key]", "number", value);
    return [key, Number(value)];
  });
  return Object.fromEntries(entries);
}

export function codecOptions(codec: Codec, options: Options): CodecOptions {
  const option = (name: string, min: number, max: number): number | undefined =>
    inRange(options[name], `options.${name}`, min, max);
  const { dictionary, windowBits } = options;
  const family = familyOf(codec);
  const lastFlush = { zlib: 5, brotli: 3, zstd: 2 }[family];
  const flushes = { flush: option("flush", 0, lastFlush), finishFlush: option("finishFlush", 0, lastFlush) };
  if (family !== "zlib") {
    return {
      ...flushes,
      params: parameters(codec, options.params),
      pledgedSrcSize: option("pledgedSrcSize", 0, Infinity),
    };
  }
  if (dictionary !== undefined && !viewBytes(dictionary)) {
    throw invalidType("options.dictionary", ["Buffer", "TypedArray", "DataView", "ArrayBuffer"], dictionary);
  }
  return {
    ...flushes,
    // To an inflater, 0 means the size that the data declares.
    windowBits: windowBits === 0 && /^(inflate|gunzip|unzip)$/.test(codec) ? 0 : option("windowBits", 8, 15),
    level: option("level", -1, 9),
    memLevel: option("memLevel", 1, 9),
    strategy: option("strategy", 0, 4),
    dictionary: viewBytes(dictionary)?.slice(),
  };
}

/** The host's failure, with workerd's words and the `errno` that the port leaves out. */
export function codecError(codec: Codec, failure: unknown): unknown {
  const { code, message } = failure as Error & { code?: string };
  if (typeof code !== "string" || failure instanceof RangeError) return failure;
  const coded = (text: string, errno: unknown, name = code): Error =>
    Object.assign(new Error(text), { errno, code: name });
  const number = (name: string): unknown => Reflect.get(constants, name);
  if (codec === "zstdDecompress") {
    const text = code === "Z_BUF_ERROR" ? message : `Zstd decompression failed: ${message}`;
    return coded(text, -1, "ERR_ZSTD_DECOMPRESSION_FAILED");
  }
  if (codec !== "brotliDecompress") return coded(message, number(code));
  if (code === "Z_BUF_ERROR") return coded("Unexpected end of file", number(code));
  return coded("Compression failed", number(code.replace("ERR_", "BROTLI_DECODER")));
}

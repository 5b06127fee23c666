import type { Bridge } from "./port.ts";

/** Named as in `node:zlib`. */
export type Codec =
  | "deflate"
  | "inflate"
  | "gzip"
  | "gunzip"
  | "deflateRaw"
  | "inflateRaw"
  | "unzip"
  | "brotliCompress"
  | "brotliDecompress"
  | "zstdCompress"
  | "zstdDecompress";

type NumericOption = "level" | "windowBits" | "memLevel" | "strategy" | "flush" | "finishFlush" | "pledgedSrcSize";

/** The options of `node:zlib` that shape the output. */
export type CodecOptions = { readonly [Name in NumericOption]?: number | undefined } & {
  readonly dictionary?: Uint8Array | undefined;
  readonly params?: Readonly<Record<string, number>> | undefined;
  /** Stop after a gzip file's first member, and leave the rest unconsumed. */
  readonly singleMember?: boolean;
};

export type CodecId = number;

export type CodecInput =
  | { readonly data: Uint8Array }
  | { readonly flush: number }
  | { readonly level: number; readonly strategy: number }
  | { readonly end: true };

export type CodecOutput = {
  readonly data: Uint8Array;
  /** The last input has more output: call `drain`. */
  readonly more: boolean;
  /** All input taken so far, in bytes. Less than was fed means that the compressed data has ended. */
  readonly consumed: number;
};

/** Compression streams and `node:zlib`. No operation but `convert` gives more than a bounded piece of output. */
export interface CompressionBridge extends Bridge {
  open(codec: Codec, options: CodecOptions): CodecId;
  /** One input at a time: wait for an output without `more` before the next. */
  feed(codec: CodecId, input: CodecInput): Promise<CodecOutput>;
  drain(codec: CodecId): Promise<CodecOutput>;
  release(codec: CodecId): void;
  /** Releases streams that the program has dropped, and answers in a later task. */
  reclaim(codecs: readonly CodecId[]): Promise<void>;
  /** The whole job at once. Fails with the code `ERR_BUFFER_TOO_LARGE` rather than give more than `maxLength` bytes. */
  convert(codec: Codec, options: CodecOptions, data: Uint8Array, maxLength: number): CodecOutput;
  /** The same, for an embedder whose event loop must keep turning. The guest does not call it. */
  convertInPool(codec: Codec, options: CodecOptions, data: Uint8Array, maxLength: number): Promise<CodecOutput>;
  crc32(data: Uint8Array, value: number): number;
}

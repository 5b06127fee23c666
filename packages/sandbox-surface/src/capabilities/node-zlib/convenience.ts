import { viewBytes } from "../../idl/bytes.ts";
import { bytesForHost, bytesFromHost } from "../../idl/port-bytes.ts";
import { isGlobalScope, isObject } from "../../kernel/kernel.ts";
import type { Codec, CodecOptions } from "../../port/compression.ts";
import { host, HostCodec } from "../compression/codec.ts";
import { encodeUtf8 } from "../encoding/utf8.ts";
import { asBuffer, Buffer } from "../node-buffer/buffer.ts";
import { codedError, invalidType, nativeTypeError } from "../node-errors/errors.ts";
import { type Options, validateFunction } from "../node-errors/validate.ts";
import { codecError, codecOptions, familyOf, outputLimit } from "./options.ts";
import type { StreamClass } from "./streams.ts";

/** A job this small is done at once even for a callback, so that callbacks come in order, as they do in workerd. */
const QUICK_INPUT = 64 * 1024;
const QUICK_OUTPUT = 1024 * 1024;

interface Job {
  readonly codec: Codec;
  readonly data: Uint8Array;
  readonly options: CodecOptions;
  readonly maxLength: number;
}

type Outcome = [output: Buffer, consumed: number];

export function inputBytes(data: unknown): Uint8Array | undefined {
  return typeof data === "string" ? encodeUtf8(data) : viewBytes(data);
}

function checkedInput(input: unknown): Uint8Array {
  const data = inputBytes(input);
  if (data) return data;
  throw invalidType("buffer", ["string", "Buffer", "TypedArray", "DataView", "ArrayBuffer"], input);
}

function plan(codec: Codec, data: Uint8Array, options: Options): Job {
  const maxLength = outputLimit(options);
  const checked = codecOptions(codec, options, options.info ? "stream" : "function");
  if (codec === "gzip" && checked.windowBits === 8) throw new Error("Zlib error");
  return { codec, data, options: checked, maxLength };
}

function convertAtOnce({ codec, options, data }: Job, maxLength: number): Outcome {
  const output = host.call("convert", codec, options, bytesForHost(data), maxLength);
  return [asBuffer(bytesFromHost(output.data)), output.consumed];
}

async function convertInPieces(job: Job): Promise<Outcome> {
  // A module's top level cannot wait for the host.
  if (isGlobalScope()) return convertAtOnce(job, job.maxLength);
  if (job.data.length <= QUICK_INPUT) {
    try {
      return convertAtOnce(job, Math.min(job.maxLength, QUICK_OUTPUT));
    } catch (error) {
      if (!(error instanceof RangeError) || job.maxLength <= QUICK_OUTPUT) throw error;
    }
  }
  const codec = new HostCodec(job.codec, job.options);
  const pieces: Uint8Array[] = [];
  let length = 0;
  const keep = (piece: Uint8Array): void => {
    pieces.push(piece);
    if ((length += piece.length) <= job.maxLength) return;
    throw codedError("ERR_BUFFER_TOO_LARGE", `Cannot create a Buffer larger than ${job.maxLength} bytes`, RangeError);
  };
  try {
    // The program may reuse its buffer as soon as the call returns.
    await codec.write(new Uint8Array(job.data), keep);
    await codec.send({ end: true }, keep);
    return [Buffer.concat(pieces), codec.consumed];
  } finally {
    codec.release();
  }
}

const nativeName = (codec: Codec): string => `${familyOf(codec) === "zlib" ? "zlib" : codec}Sync`;

type Blocking = (data: unknown, options?: Options) => unknown;
type WithCallback = (data: unknown, options: unknown, callback?: unknown) => void;

/** A codec's three functions: such as `gzipSync`, `gzip` and `createGzip`. */
export function functionsOf(
  codec: Codec,
  Stream: StreamClass,
): [Blocking, WithCallback, (options?: Options) => object] {
  const present = ([buffer, bytesWritten]: Outcome, options: Options): unknown =>
    options.info ? { engine: Object.assign(new Stream(options), { bytesWritten }), buffer } : buffer;
  const blocking: Blocking = (data, options = {}) => {
    const job = plan(codec, checkedInput(data), options);
    if (!isObject(options)) throw nativeTypeError("ZlibUtil", nativeName(codec), 2, "Options");
    try {
      return present(convertAtOnce(job, job.maxLength), options);
    } catch (error) {
      throw codecError(codec, error);
    }
  };
  const withCallback: WithCallback = (data, given, last) => {
    const [options, callback] = typeof given === "function" ? [{}, given] : [(given ?? {}) as Options, last];
    validateFunction(callback, "callback");
    const bytes = checkedInput(data);
    // A bad option goes to the callback.
    new Promise<Outcome>((resolve) => resolve(convertInPieces(plan(codec, bytes, options)))).then(
      (outcome) => callback(null, present(outcome, options)),
      (error: unknown) => callback(codecError(codec, error)),
    );
  };
  return [blocking, withCallback, (options) => new Stream(options)];
}

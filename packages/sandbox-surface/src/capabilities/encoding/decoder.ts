import { concatBytes } from "../../idl/bytes.ts";
import defer * as legacy from "./legacy.ts";
import { decodeUtf8, unfinishedLength } from "./utf8.ts";

export interface DecoderOptions {
  readonly fatal: boolean;
  readonly ignoreBOM: boolean;
}

export interface Decoder extends DecoderOptions {
  readonly encoding: string;
  /** With `stream`, an unfinished character waits for the next call. */
  decode(bytes: Uint8Array, stream: boolean): string;
}

function refuseInput(): never {
  throw new TypeError("Failed to decode input.");
}

function utf8Decoder({ fatal, ignoreBOM }: DecoderOptions): Decoder {
  let held: Uint8Array | undefined;
  let atStart = true;
  const decode = (input: Uint8Array, stream: boolean): string => {
    const bytes = held ? concatBytes([held, input]) : input;
    const end = bytes.length - (stream ? unfinishedLength(bytes) : 0);
    const stripsMark = atStart && !ignoreBOM;
    held = undefined;
    atStart = !stream || (atStart && end === 0);
    const text = decodeUtf8(end < bytes.length ? bytes.subarray(0, end) : bytes, fatal ? refuseInput : undefined);
    if (end < bytes.length) held = bytes.slice(end);
    return stripsMark && text.charCodeAt(0) === 0xfeff ? text.slice(1) : text;
  };
  return { encoding: "utf-8", fatal, ignoreBOM, decode };
}

export function createDecoder(label: string | undefined, options: DecoderOptions): Decoder {
  const encoding = label === undefined || /^utf-?8$/i.test(label) ? "utf-8" : legacy.normalizeEncoding(label);
  if (encoding === null || encoding === "replacement") throw new RangeError(`"${label}" is not a valid encoding.`);
  if (encoding === "utf-8") return utf8Decoder(options);
  const decoder = legacy.createLegacyDecoder(encoding, options);
  const decode = (bytes: Uint8Array, stream: boolean): string => {
    try {
      return decoder.decode(bytes, { stream });
    } catch (error) {
      if (error instanceof TypeError) refuseInput();
      throw error;
    }
  };
  return { encoding, ...options, decode };
}

import { crc32 } from "node:zlib";
import type { CodecInput, CodecOutput } from "@isomode/sandbox-surface";
import { guestBytes } from "../bytes.ts";
import type { Session } from "./session.ts";

const FIXED_HEADER = 10;
const LONGEST_HEADER = 2 ** 20;
const TRAILER = 8;
const flag = { checksum: 2, extra: 4, name: 8, comment: 16, reserved: 0xe0 };

const fault = (code: string, message: string): Error => Object.assign(new Error(message), { code });

/** The length of the RFC 1952 header that starts `bytes`, or `undefined` until all of it is there. */
function headerLength(bytes: Buffer): number | undefined {
  if (bytes.length >= 2 && bytes.readUInt16BE() !== 0x1f8b) throw fault("Z_DATA_ERROR", "incorrect header check");
  const flags = bytes[3];
  if (flags === undefined) return undefined;
  if (bytes[2] !== 8 || flags & flag.reserved) throw fault("Z_DATA_ERROR", "unknown header flags set");
  let length = FIXED_HEADER;
  if (flags & flag.extra) length += 2 + (bytes[length] ?? 0) + 256 * (bytes[length + 1] ?? 0);
  for (const text of [flag.name, flag.comment]) if (flags & text) length = bytes.indexOf(0, length) + 1 || Infinity;
  if (flags & flag.checksum) length += 2;
  if (length > bytes.length) {
    if (bytes.length > LONGEST_HEADER) throw fault("Z_DATA_ERROR", "header too long");
    return undefined;
  }
  if (flags & flag.checksum && bytes.readUInt16LE(length - 2) !== (crc32(bytes.subarray(0, length - 2)) & 0xffff)) {
    throw fault("Z_DATA_ERROR", "header crc mismatch");
  }
  return length;
}

/**
 * Reads exactly one gzip member, as `DecompressionStream` must. Node's gunzip always goes on to the next, so this
 * handles the framing around a raw inflater.
 */
export class GzipMemberSession implements Session {
  readonly #inflater: Session;
  #header: Buffer | undefined = Buffer.alloc(0);
  #headerLength = 0;
  #lastInput: Buffer = Buffer.alloc(0);
  #fed = 0;
  #trailer: Buffer = Buffer.alloc(0);
  #checksum = 0;
  #size = 0;

  constructor(inflater: Session) {
    this.#inflater = inflater;
  }

  async feed(input: CodecInput): Promise<CodecOutput> {
    if (!("data" in input)) {
      if (this.#trailer.length < TRAILER) throw fault("Z_BUF_ERROR", "unexpected end of file");
      return this.#output(new Uint8Array(), false);
    }
    const body = this.#afterHeader(guestBytes(input.data));
    if (body.length === 0 || this.#trailer.length > 0) {
      this.#takeTrailer(body);
      return this.#output(new Uint8Array(), false);
    }
    this.#lastInput = body;
    this.#fed += body.length;
    return this.#check(await this.#inflater.feed({ data: body }));
  }

  async drain(): Promise<CodecOutput> {
    return this.#check(await this.#inflater.drain());
  }

  destroy(): void {
    this.#inflater.destroy();
  }

  #afterHeader(data: Buffer): Buffer {
    if (!this.#header) return data;
    const seen = Buffer.concat([this.#header, data]);
    const length = headerLength(seen);
    this.#header = length === undefined ? seen : undefined;
    this.#headerLength = length ?? seen.length;
    return seen.subarray(this.#headerLength);
  }

  #check({ data, more, consumed }: CodecOutput): CodecOutput {
    if (data.length > 0) this.#checksum = crc32(data, this.#checksum);
    this.#size += data.length;
    if (!more && consumed < this.#fed) {
      this.#takeTrailer(this.#lastInput.subarray(consumed - this.#fed));
      this.#fed = consumed;
    }
    return this.#output(data, more);
  }

  #takeTrailer(data: Buffer): void {
    const trailer = (this.#trailer = Buffer.concat([this.#trailer, data.subarray(0, TRAILER - this.#trailer.length)]));
    if (trailer.length < TRAILER) return;
    if (trailer.readUInt32LE(0) !== this.#checksum) throw fault("Z_DATA_ERROR", "incorrect data check");
    if (trailer.readUInt32LE(4) !== this.#size % 2 ** 32) throw fault("Z_DATA_ERROR", "incorrect length check");
  }

  #output(data: Uint8Array, more: boolean): CodecOutput {
    return { data, more, consumed: this.#headerLength + this.#fed + this.#trailer.length };
  }
}

import { concatBytes, viewBytes } from "../../idl/bytes.ts";
import { wrongArgument } from "../../idl/call-site.ts";
import { dictionaryArgument, optionalText, storedText, textArgument, toNumber } from "../../idl/convert.ts";
import { defineInterface } from "../../idl/interface.ts";
import { clock, isObject } from "../../kernel/kernel.ts";
import { decodeUtf8, encodeWtf8 } from "../encoding/utf8.ts";
import defer * as streams from "../streams/readable-stream.ts";
import type { PublicStream } from "../streams/seam.ts";
import defer * as seam from "../streams/seam.ts";

/** Bytes that nothing will write to, and a type to be taken as it is. The runtime passes one in place of parts. */
export class Content {
  readonly bytes: Uint8Array;
  readonly type: string;

  constructor(bytes: Uint8Array, type: string) {
    this.bytes = bytes;
    this.type = type;
  }
}

function normalType(type: unknown): string {
  const text = optionalText(type) ?? "";
  return /[^ -~]/.test(text) ? "" : text.toLowerCase();
}

/** Web IDL's clamping, which rounds a half to the even neighbour. */
function toIndex(value: unknown): number {
  const number = toNumber(value);
  return Math.abs(number % 1) === 0.5 ? 2 * Math.round(number / 2) : Math.round(number);
}

function joinParts(parts: unknown = []): Uint8Array {
  if (!Array.isArray(parts)) throw wrongArgument(1, "Array");
  if (parts.length === 1 && Blob.is(parts[0])) return Blob.contentOf(parts[0]).bytes;
  const toBytes = (part: unknown): Uint8Array =>
    Blob.is(part) ? Blob.contentOf(part).bytes : (viewBytes(part) ?? encodeWtf8(`${part as string}`));
  return concatBytes(Array.from(parts, toBytes));
}

export class Blob {
  readonly #content: Content;

  static is(value: unknown): value is Blob {
    return isObject(value) && #content in value;
  }

  static contentOf(blob: Blob): Content {
    return blob.#content;
  }

  constructor(parts?: unknown, options?: unknown) {
    this.#content =
      parts instanceof Content
        ? parts
        : new Content(joinParts(parts), normalType(dictionaryArgument(options, 2, "Options").type));
  }

  get size(): number {
    return this.#content.bytes.length;
  }

  get type(): string {
    return this.#content.type;
  }

  slice(start?: unknown, end?: unknown, type?: unknown): Blob {
    const bytes = this.#content.bytes.subarray(toIndex(start), end === undefined ? undefined : toIndex(end));
    return new Blob(new Content(bytes, normalType(type)));
  }

  async arrayBuffer(): Promise<ArrayBuffer> {
    return this.#content.bytes.slice().buffer;
  }

  async bytes(): Promise<Uint8Array> {
    return this.#content.bytes.slice();
  }

  async text(): Promise<string> {
    return decodeUtf8(this.#content.bytes);
  }

  stream(): PublicStream {
    return seam.kit.readable(streams.ReadableStream.ofBytes(this.#content.bytes));
  }
}

export class File extends Blob {
  readonly #name: string;
  readonly #lastModified: number;

  static override is(value: unknown): value is File {
    return isObject(value) && #name in value;
  }

  static nameOf(file: File): string {
    return file.#name;
  }

  constructor(parts: unknown, name: unknown, options?: unknown) {
    const bytes = parts instanceof Content ? parts.bytes : joinParts(parts);
    const fileName = storedText(textArgument(name, 2));
    const { type, lastModified = clock() } = dictionaryArgument(options, 3, "Options");
    super(parts instanceof Content ? parts : new Content(bytes, normalType(type)));
    this.#name = fileName;
    this.#lastModified = toNumber(lastModified) || 0;
  }

  get name(): string {
    return this.#name;
  }

  get lastModified(): number {
    return this.#lastModified;
  }
}

defineInterface(Blob, { name: "Blob" });
defineInterface(File, { name: "File" });

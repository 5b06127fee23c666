import { concatBytes, isSharedArrayBuffer, viewBytes } from "../../idl/bytes.ts";
import { storedText } from "../../idl/convert.ts";
import { interfaceOf } from "../../kernel/kernel.ts";
import type { Blob } from "../blob/blob.ts";
import defer * as blobs from "../blob/blob.ts";
import defer * as utf8 from "../encoding/utf8.ts";
import defer * as consuming from "../streams/consume.ts";
import type { ByteSource } from "../streams/native-feed.ts";
import defer * as streams from "../streams/readable-stream.ts";
import type { PublicStream } from "../streams/seam.ts";
import defer * as seam from "../streams/seam.ts";
import type { URLSearchParams } from "../url/search-params.ts";
import defer * as search from "../url/search-params.ts";
import type { FormData } from "./form-data.ts";
import defer * as multipart from "./multipart.ts";

/** Content that is still on its way. */
export class Arrival {
  readonly source: ByteSource;
  readonly length: number | undefined;

  constructor(source: ByteSource, length: number | undefined) {
    this.source = source;
    this.length = length;
  }

  async all(): Promise<Uint8Array<ArrayBuffer>> {
    const chunks: Uint8Array[] = [];
    for (let chunk; (chunk = await this.source.read(Infinity));) chunks.push(chunk);
    return concatBytes(chunks);
  }
}

/** A body's content. What is in memory, or is downloaded whole, loads no streams until the program asks for the stream. */
export class Payload {
  /** What it was made from, when that was not a stream: such a body can be sent again. Never written to. */
  readonly buffered: string | Uint8Array | undefined;
  /** The `Content-Type` that goes with it. */
  readonly type: string | undefined;
  readonly #arrival: Arrival | undefined;
  #stream: PublicStream | undefined;
  /** Whether it was read, or given away, before it had a stream. */
  #spent = false;

  constructor(content: string | Uint8Array | Arrival | PublicStream, type?: string) {
    if (typeof content === "string" || ArrayBuffer.isView(content)) this.buffered = content;
    else if (content instanceof Arrival) this.#arrival = content;
    else this.#stream = seam.kit.readable(content);
    this.type = type;
  }

  get used(): boolean {
    return this.#stream ? seam.kit.isDisturbed(this.#stream) : this.#spent;
  }

  get stream(): PublicStream {
    if (this.#stream) return this.#stream;
    const { ReadableStream } = streams;
    // A source that is being read whole must have no second reader.
    const arrival = this.#spent ? undefined : this.#arrival;
    const made = arrival
      ? ReadableStream.ofSource(arrival.source, arrival.length)
      : ReadableStream.ofBytes(this.#bufferedBytes());
    this.#stream = seam.kit.readable(made);
    if (this.#spent) seam.kit.transfer(this.#stream);
    return this.#stream;
  }

  /** The number of bytes, when it is known ahead. */
  get length(): number | undefined {
    return this.#isInMemory ? this.#bufferedBytes().length : seam.kit.lengthOf(this.stream);
  }

  /** Reads it all. The bytes are the caller's. */
  async bytes(): Promise<Uint8Array<ArrayBuffer>> {
    this.#spend();
    if (!this.#isInMemory) return this.#readAll();
    return typeof this.buffered === "string" ? utf8.encodeWtf8(this.buffered) : this.buffered!.slice();
  }

  async text(): Promise<string> {
    this.#spend();
    if (!this.#isInMemory) return utf8.decodeUtf8(await this.#readAll());
    return typeof this.buffered === "string" ? storedText(this.buffered) : utf8.decodeUtf8(this.buffered!);
  }

  /** Uses up the content and returns it, unless it is a stream's by now. */
  takeBuffered(): Uint8Array | undefined {
    if (!this.#isInMemory || this.#spent) return undefined;
    this.#spent = true;
    return this.#bufferedBytes();
  }

  /** Two payloads that each have all of this one's content, which is then used. */
  split(): [Payload, Payload] {
    if (this.#isInMemory && !this.#spent) return [this.#handOver(), new Payload(this.buffered!)];
    const [kept, given] = seam.kit.split(this.stream);
    return [new Payload(kept), new Payload(given)];
  }

  /** Moves the content to a new payload. */
  transfer(): Payload {
    if (this.#isInMemory) return this.#handOver();
    if (seam.kit.isLocked(this.stream)) throw new TypeError("The ReadableStream has been locked to a reader.");
    return new Payload(seam.kit.transfer(this.stream));
  }

  get #isInMemory(): boolean {
    return !this.#stream && !this.#arrival;
  }

  #readAll(): Promise<Uint8Array<ArrayBuffer>> {
    return this.#stream ? consuming.readAllBytes(this.#stream) : this.#arrival!.all();
  }

  #handOver(): Payload {
    this.#spent = true;
    return new Payload(this.buffered!);
  }

  #spend(): void {
    if (this.used) throw bodyUsed();
    this.#spent = true;
  }

  #bufferedBytes(): Uint8Array {
    return typeof this.buffered === "string" ? utf8.encodeWtf8(this.buffered) : (this.buffered ?? new Uint8Array(0));
  }
}

export function bodyUsed(): TypeError {
  return new TypeError(
    "Body has already been used. It can only be used once. Use tee() first if you need to read it twice.",
  );
}

export function streamPayload(stream: PublicStream): Payload {
  const payload = new Payload(stream);
  if (payload.used) {
    throw new TypeError("This ReadableStream is disturbed (has already been read from), and cannot be used as a body.");
  }
  if (!seam.kit.isLocked(stream)) return payload;
  throw new TypeError("This ReadableStream is locked to a reader, and cannot be used as a body.");
}

/** The Fetch Standard's "extract a body". */
export function payloadOf(init: unknown): Payload {
  switch (interfaceOf(init)) {
    case "ReadableStream":
      return streamPayload(init as PublicStream);
    case "Blob":
    case "File": {
      const { bytes, type } = blobs.Blob.contentOf(init as Blob);
      return new Payload(bytes, type || undefined);
    }
    case "FormData": {
      const { bytes, boundary } = multipart.serialiseMultipart(init as FormData);
      return new Payload(bytes, `multipart/form-data; boundary=${boundary}`);
    }
    case "URLSearchParams":
      return new Payload(
        search.URLSearchParams.serialise(init as URLSearchParams),
        "application/x-www-form-urlencoded;charset=UTF-8",
      );
    default: {
      const bytes = isSharedArrayBuffer(init) ? undefined : viewBytes(init);
      return bytes ? new Payload(bytes.slice()) : new Payload(`${init as string}`, "text/plain;charset=UTF-8");
    }
  }
}

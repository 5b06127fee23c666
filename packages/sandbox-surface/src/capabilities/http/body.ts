import { defineInterface } from "../../idl/interface.ts";
import { isObject } from "../../kernel/kernel.ts";
import type { Blob } from "../blob/blob.ts";
import defer * as blobs from "../blob/blob.ts";
import type { PublicStream } from "../streams/seam.ts";
import type { FormData } from "./form-data.ts";
import { Headers } from "./headers.ts";
import defer * as mime from "./mime-type.ts";
import defer * as multipart from "./multipart.ts";
import type { Payload } from "./payload.ts";

const { parse } = JSON;

/** What requests and responses have in common. */
export interface Message {
  readonly headers: Headers;
  payload: Payload | undefined;
}

/** A copy of a message for `clone()`. Each then has its own half of the body. */
export function cloneMessage<M extends Message>(message: M): M {
  const halves = message.payload?.split();
  message.payload = halves?.[0];
  return { ...message, headers: Headers.clone(message.headers), payload: halves?.[1] };
}

export class Body {
  readonly #message: Message;

  static is(value: unknown): value is Body {
    return isObject(value) && #message in value;
  }

  constructor(message: Message) {
    this.#message = message;
    if (message.payload?.type) Headers.defaultContentType(message.headers, message.payload.type);
  }

  get body(): PublicStream | null {
    return this.#message.payload?.stream ?? null;
  }

  get bodyUsed(): boolean {
    return this.#message.payload?.used ?? false;
  }

  async arrayBuffer(): Promise<ArrayBuffer> {
    return (await this.#bytes()).buffer;
  }

  async bytes(): Promise<Uint8Array> {
    return this.#bytes();
  }

  async text(): Promise<string> {
    return this.#message.payload?.text() ?? "";
  }

  async json(): Promise<unknown> {
    return parse((await this.#message.payload?.text()) ?? "");
  }

  async formData(): Promise<FormData> {
    const bytes = await this.#bytes();
    const type = Headers.contentTypeOf(this.#message.headers);
    if (type === undefined) throw new TypeError("Parsing a Body as FormData requires a Content-Type header.");
    return multipart.parseFormBody(bytes, type);
  }

  async blob(): Promise<Blob> {
    const bytes = await this.#bytes();
    return new blobs.Blob(
      new blobs.Content(bytes, mime.extractMimeType(Headers.contentTypeOf(this.#message.headers) ?? "")),
    );
  }

  async #bytes(): Promise<Uint8Array<ArrayBuffer>> {
    return this.#message.payload?.bytes() ?? new Uint8Array(0);
  }
}

defineInterface(Body, { name: "Body", constructible: false });

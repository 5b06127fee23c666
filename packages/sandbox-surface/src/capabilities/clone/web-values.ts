import { interfaceOf } from "../../kernel/kernel.ts";
import type { ByteWritable, WebBody, WebValue } from "../../port/web-value.ts";
import defer * as blobs from "../blob/blob.ts";
import { DOMException } from "../dom-exception/dom-exception.ts";
import defer * as headers from "../http/headers.ts";
import type { Message } from "../http/body.ts";
import defer * as requests from "../http/request.ts";
import defer * as responses from "../http/response.ts";
import defer * as consuming from "../streams/consume.ts";
import defer * as seam from "../streams/seam.ts";
import defer * as streams from "../streams/readable-stream.ts";
import defer * as writables from "../streams/writable-stream.ts";
import { unsupportedInterface } from "./refusals.ts";

function bodyOfStream(stream: seam.PublicStream): WebBody {
  if (seam.kit.isLocked(stream)) throw new TypeError("The ReadableStream has been locked to a reader.");
  return { length: seam.kit.lengthOf(stream), ...consuming.consume(stream) };
}

function describeMessage({ headers: list, payload }: Message): {
  headers: (readonly [string, string])[];
  body: WebBody | undefined;
} {
  return {
    headers: headers.Headers.listOf(list),
    body: payload && (payload.takeBuffered() ?? bodyOfStream(payload.stream)),
  };
}

function writerOf(
  stream: writables.WritableStream,
): Pick<writables.WritableStreamDefaultWriter, "write" | "close" | "abort"> {
  // Under the option for standard streams, it is one of those.
  if (!(writables.WritableStream.is(stream) as boolean)) return stream.getWriter();
  const drain = writables.WritableStream.drainOf(stream);
  drain.acquire();
  return drain;
}

function sinkOf(stream: writables.WritableStream): ByteWritable {
  const writer = writerOf(stream);
  return {
    write: (bytes) => writer.write(bytes),
    close: () => writer.close(),
    abort: (reason) => void writer.abort(reason).catch(() => {}),
  };
}

export function describe(value: object): WebValue {
  const type = interfaceOf(value);
  switch (type) {
    case "DOMException":
      return { type, name: (value as DOMException).name, message: (value as DOMException).message };
    case "Headers":
      return {
        type,
        headers: headers.Headers.listOf(value as headers.Headers),
        immutable: headers.Headers.isFrozen(value as headers.Headers),
      };
    case "Blob": {
      const content = blobs.Blob.contentOf(value as blobs.Blob);
      return { type, bytes: content.bytes, mimeType: content.type };
    }
    case "ReadableStream":
      return { type, body: bodyOfStream(value as seam.PublicStream) };
    case "WritableStream":
      return { type, sink: sinkOf(value as writables.WritableStream) };
    case "Response": {
      const state = responses.Response.stateOf(value as responses.Response);
      if (state.webSocket) throw unsupportedInterface("WebSocket");
      return { type, status: state.status, statusText: state.statusText, cf: state.cf, ...describeMessage(state) };
    }
    case "Request": {
      const state = requests.Request.stateOf(value as requests.Request);
      if (state.signal) throw unsupportedInterface("AbortSignal");
      const { url, method, redirect, cache, cf } = state;
      return { type, url, method, redirect, cache, cf, ...describeMessage(state) };
    }
    default:
      throw unsupportedInterface(type);
  }
}

function streamOf(body: WebBody): streams.ReadableStream {
  return ArrayBuffer.isView(body)
    ? streams.ReadableStream.ofBytes(body)
    : streams.ReadableStream.ofSource(body, body.length);
}

function bodyInit(body: WebBody | undefined): unknown {
  return body === undefined || ArrayBuffer.isView(body) ? body : streamOf(body);
}

export function revive(value: WebValue): object {
  switch (value.type) {
    case "DOMException":
      return new DOMException(value.message, value.name);
    case "Headers": {
      const list = new headers.Headers(value.headers);
      return value.immutable ? headers.Headers.freeze(list) : list;
    }
    case "Blob":
      return new blobs.Blob([value.bytes], { type: value.mimeType });
    case "ReadableStream":
      return seam.kit.readable(streamOf(value.body));
    case "WritableStream":
      return seam.kit.writable(writables.WritableStream.ofSink(value.sink));
    case "Response":
      return value.status === 0 ? responses.Response.error() : new responses.Response(bodyInit(value.body), value);
    case "Request":
      return new requests.Request(value.url, { ...value, body: bodyInit(value.body) });
  }
}

// Node's web values to and from the form in which they cross to a sandbox.
import type { ByteReadable, ByteWritable, WebValue } from "@isomode/sandbox-surface";
import { Download } from "../streams/download.ts";
import { copyOf, toByteWritable, toReadableStream, toWritableStream } from "../streams/node-streams.ts";
import { toHeaderList, toNodeHeaders, toNodeRequest } from "./messages.ts";

/** Told of each stream that is taken over, with how to let go of it when the run ends. */
type Hold = (release: () => void) => void;

/** Of a status text or a media type, which Node checks a character at a time. */
const longestLabel = 0x10000;

function readableOf(stream: ReadableStream, hold: Hold): ByteReadable {
  const download = new Download(stream);
  hold(() => download.cancel());
  return { read: () => download.read(), cancel: (reason) => download.cancel(reason) };
}

function writableOf(stream: WritableStream, hold: Hold): ByteWritable {
  const sink = toByteWritable(stream);
  hold(() => sink.abort(new Error("The run has ended.")));
  return sink;
}

/** `undefined` for any other value. It goes by the tag, since naming the classes would make Node load them. */
export function describeWebValue(value: object, hold: Hold): WebValue | undefined {
  const parts = ({ headers, body }: Request | Response): Pick<WebValue & { type: "Request" }, "headers" | "body"> => ({
    headers: toHeaderList(headers),
    body: body ? readableOf(body, hold) : undefined,
  });
  switch ((value as { [Symbol.toStringTag]?: unknown })[Symbol.toStringTag]) {
    case "Headers":
      return { type: "Headers", headers: toHeaderList(value as Headers) };
    case "DOMException":
      return { type: "DOMException", name: (value as Error).name, message: (value as Error).message };
    case "ReadableStream":
      return { type: "ReadableStream", body: readableOf(value as ReadableStream, hold) };
    case "WritableStream":
      return { type: "WritableStream", sink: writableOf(value as WritableStream, hold) };
    case "Request": {
      const { url, method, redirect } = value as Request;
      return {
        type: "Request",
        url,
        method,
        redirect: redirect === "follow" ? redirect : "manual",
        ...parts(value as Request),
      };
    }
    case "Response": {
      const { status, statusText } = value as Response;
      return { type: "Response", status, statusText, ...parts(value as Response) };
    }
    default:
      return undefined;
  }
}

/** A blob's bytes can be had only by waiting, so it is described apart. */
export async function describeBlob(blob: Blob): Promise<WebValue> {
  return { type: "Blob", bytes: new Uint8Array(await blob.arrayBuffer()), mimeType: blob.type };
}

/** With its fields as its own, as in workerd, so that JSON shows them. */
function domException(message: string, name: string): DOMException {
  const error = new DOMException(message, name);
  for (const key of ["code", "name", "message"] as const) {
    Object.defineProperty(error, key, { value: error[key], enumerable: true, configurable: true });
  }
  return error;
}

/** @throws {TypeError} for a malformed description, which may come from the guest. */
export function reviveWebValue(value: WebValue): object {
  switch (value.type) {
    case "Headers":
      return toNodeHeaders(value.headers);
    case "DOMException":
      return domException(String(value.message), String(value.name));
    case "Blob":
      return new Blob([copyOf(value.bytes)], { type: String(value.mimeType).slice(0, longestLabel) });
    case "ReadableStream":
      return toReadableStream(value.body);
    case "WritableStream":
      return toWritableStream(value.sink);
    case "Request": {
      const redirect = value.redirect === "follow" ? "follow" : "manual";
      return toNodeRequest(value, { redirect, body: value.body ? toReadableStream(value.body) : null });
    }
    case "Response": {
      const { status, headers, body } = value;
      const statusText = String(value.statusText).slice(0, longestLabel);
      if (status === 0) return Response.error();
      return new Response(body ? toReadableStream(body) : null, {
        status,
        statusText,
        headers: toNodeHeaders(headers),
      });
    }
    default:
      throw new TypeError("Unable to deserialize cloned data.");
  }
}

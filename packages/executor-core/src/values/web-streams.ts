// The streams inside a web value cross as handles of the `streams` service.
import type { ByteReadable, ByteWritable, WebValue } from "@isomode/sandbox-surface";
import { malformed } from "./clone-format.ts";
import { isObject, isView } from "./intrinsics.ts";

/** One side's end of the `streams` service: it offers its own streams, and takes the other side's. */
export interface StreamEnds {
  offerReadable(source: ByteReadable): number;
  offerWritable(sink: ByteWritable): number;
  takeReadable(handle: number): ByteReadable;
  takeWritable(handle: number): ByteWritable;
}

/** The body of `value`, if it is still to be read. */
export function sourceOf(value: WebValue): ByteReadable | undefined {
  return "body" in value && !isView(value.body) ? value.body : undefined;
}

export function withHandles(value: WebValue, ends: StreamEnds): object {
  if (value.type === "WritableStream") return { ...value, sink: ends.offerWritable(value.sink) };
  const source = sourceOf(value);
  return source ? { ...value, body: { length: source.length, handle: ends.offerReadable(source) } } : value;
}

const asHandle = (handle: unknown): number => (typeof handle === "number" ? handle : malformed());

/** Whoever makes the web value checks the rest of `description`. */
export function withStreams(description: unknown, ends: StreamEnds): WebValue {
  if (!isObject(description)) malformed();
  const { type, body, sink } = description;
  if (type === "WritableStream") return { type, sink: ends.takeWritable(asHandle(sink)) };
  if (!isObject(body) || isView(body)) return description as unknown as WebValue;
  const { read, cancel } = ends.takeReadable(asHandle(body.handle));
  return { ...description, body: { length: body.length, read, cancel } } as unknown as WebValue;
}

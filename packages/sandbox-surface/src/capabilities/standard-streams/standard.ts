// The Streams Standard's classes, from web-streams-polyfill, and the seam between them and the runtime's own streams.
import * as polyfill from "web-streams-polyfill";
import { viewBytes } from "../../idl/bytes.ts";
import { markForInspection } from "../../idl/inspection.ts";
import { registerInterface } from "../../kernel/kernel.ts";
import { type Consumer, consumeOwn, notBytes } from "../streams/consumer.ts";
import { ignore } from "../streams/promises.ts";
import { ReadableStream as OwnReadable } from "../streams/readable-stream.ts";
import type { PublicStream, StreamKit } from "../streams/seam.ts";
import type { WritableStream as OwnWritable } from "../streams/writable-stream.ts";

export * from "web-streams-polyfill";

type Readable = polyfill.ReadableStream<unknown>;

for (const [name, Class] of Object.entries({
  ReadableStream: polyfill.ReadableStream,
  WritableStream: polyfill.WritableStream,
})) {
  registerInterface({ prototype: Class.prototype, is: (value) => value instanceof Class }, Class, name);
  markForInspection(Class.prototype, undefined);
}

const lengths = new WeakMap<PublicStream, number | undefined>();

/** Nothing is read ahead, so the source stays untouched until the program reads. */
function byteStream(source: Consumer, length: number | undefined): PublicStream {
  const stream = new polyfill.ReadableStream({
    type: "bytes",
    async pull(controller) {
      let bytes = await source.read();
      while (bytes?.length === 0) bytes = await source.read();
      // Enqueueing takes the memory, which the source may share with a blob or another body.
      if (bytes) return controller.enqueue(bytes.slice());
      controller.close();
      controller.byobRequest?.respond(0);
    },
    cancel: (reason) => source.cancel(reason),
  });
  lengths.set(stream, length);
  return stream;
}

function valueStream(stream: OwnReadable): PublicStream {
  const reader = stream.getReader();
  const pull = async (controller: polyfill.ReadableStreamDefaultController<unknown>): Promise<void> => {
    const { done, value } = await reader.read();
    if (done) controller.close();
    else controller.enqueue(value);
  };
  return new polyfill.ReadableStream({ pull, cancel: (reason) => reader.cancel(reason) }, { highWaterMark: 0 });
}

function readable(stream: PublicStream): PublicStream {
  if (!OwnReadable.is(stream)) return stream;
  const { byteOriented, length } = OwnReadable.outletOf(stream).feed;
  return byteOriented ? byteStream(consumeOwn(stream), length) : valueStream(stream);
}

function writable(stream: OwnWritable): object {
  const writer = stream.getWriter();
  return new polyfill.WritableStream({
    start: (controller) => void writer.closed.catch((reason) => controller.error(reason)),
    write: (chunk) => writer.write(chunk),
    close: () => writer.close(),
    abort: (reason) => writer.abort(reason),
  });
}

function consume(stream: PublicStream): Consumer {
  const reader = (stream as Readable).getReader();
  // The standard gives no way to set this, or to read it.
  Reflect.set(stream, "_disturbed", true);
  const cancel = (reason: unknown): void => void reader.cancel(reason).catch(ignore);
  return {
    async read() {
      const { done, value } = await reader.read();
      if (done) return undefined;
      const bytes = viewBytes(value);
      if (bytes) return bytes.slice();
      const error = notBytes();
      cancel(error);
      throw error;
    },
    cancel,
  };
}

const isDisturbed = (stream: PublicStream): boolean => Reflect.get(stream, "_disturbed") === true;
const lengthOf = (stream: PublicStream): number | undefined => (isDisturbed(stream) ? undefined : lengths.get(stream));

export const kit: StreamKit = {
  readable,
  writable,
  isLocked: (stream) => (stream as Readable).locked,
  isDisturbed,
  lengthOf,
  consume,
  split: (stream) => (stream as Readable).tee(),
  transfer(stream) {
    const length = lengthOf(stream);
    return byteStream(consume(stream), length);
  },
};

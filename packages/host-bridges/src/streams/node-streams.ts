// Node's streams to and from the two interfaces in which bytes cross to a sandbox.
import type { ByteReadable, ByteWritable, WebBody } from "@isomode/sandbox-surface";
import { guestBytes, isolatedBytes } from "../bytes.ts";

const ignore = (): void => {};

export function copyOf(bytes: unknown): Uint8Array<ArrayBuffer> {
  return new Uint8Array(guestBytes(bytes));
}

export function toReadableStream(body: WebBody): ReadableStream<Uint8Array> {
  const whole = ArrayBuffer.isView(body) ? [body] : [];
  const source: ByteReadable = ArrayBuffer.isView(body) ? { read: async () => whole.pop(), cancel: ignore } : body;
  return new ReadableStream({
    type: "bytes",
    async pull(controller) {
      let chunk = await source.read();
      while (chunk?.length === 0) chunk = await source.read();
      if (chunk !== undefined) return controller.enqueue(copyOf(chunk));
      controller.close();
      controller.byobRequest?.respond(0);
    },
    // Without a result: whatever `source` gives must not reach the reader.
    cancel() {
      source.cancel(undefined);
    },
  });
}

export function toWritableStream(sink: ByteWritable): WritableStream<unknown> {
  return new WritableStream<unknown>({
    write: async (chunk) =>
      sink.write(isolatedBytes(typeof chunk === "string" ? Buffer.from(chunk) : guestBytes(chunk))),
    close: async () => sink.close(),
    abort(reason) {
      sink.abort(reason);
    },
  });
}

export function toByteWritable(stream: WritableStream): ByteWritable {
  const writer = stream.getWriter();
  return {
    write: (bytes) => writer.write(copyOf(bytes)),
    close: () => writer.close(),
    abort: (reason) => void writer.abort(reason).catch(ignore),
  };
}

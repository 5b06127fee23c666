// All that the runtime does with a stream that a program can hold, which is of our classes or, by option, the standard's.
import { standardStreams } from "../../kernel/kernel.ts";
import { type Consumer, consumeOwn } from "./consumer.ts";
import { ReadableStream } from "./readable-stream.ts";
import type { WritableStream } from "./writable-stream.ts";

/** A readable stream as programs see it. */
export interface PublicStream {
  cancel(reason?: unknown): Promise<void>;
}

export interface StreamKit {
  /** What a program gets for a stream of ours, which from then on only the result may use. */
  readonly readable: (stream: PublicStream) => PublicStream;
  readonly writable: (stream: WritableStream) => object;
  readonly isLocked: (stream: PublicStream) => boolean;
  readonly isDisturbed: (stream: PublicStream) => boolean;
  /** The number of bytes to come, when it is known. */
  readonly lengthOf: (stream: PublicStream) => number | undefined;
  readonly consume: (stream: PublicStream) => Consumer;
  readonly split: (stream: PublicStream) => [PublicStream, PublicStream];
  /** Moves the content to a new stream, and leaves this one locked and disturbed. */
  readonly transfer: (stream: PublicStream) => PublicStream;
}

const own: StreamKit = {
  readable: (stream) => stream,
  writable: (stream) => stream,
  isLocked: (stream) => ReadableStream.outletOf(stream as ReadableStream).locked,
  isDisturbed: (stream) => ReadableStream.outletOf(stream as ReadableStream).disturbed,
  lengthOf: (stream) => ReadableStream.outletOf(stream as ReadableStream).feed.length,
  consume: (stream) => consumeOwn(stream as ReadableStream),
  split: (stream) => ReadableStream.split(stream as ReadableStream),
  transfer: (stream) => new ReadableStream(ReadableStream.surrender(stream as ReadableStream)),
};

export const kit = (standardStreams()?.kit ?? own) as StreamKit;

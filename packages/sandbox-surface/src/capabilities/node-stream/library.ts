// Node's own streams, from readable-stream.
import type * as Types from "readable-stream";
import implementation from "readable-stream/lib/stream.js";

type Finished = (stream: object, options: object, callback: (error?: Error | null) => void) => () => void;

export interface StreamLibrary {
  readonly Readable: typeof Types.Readable;
  readonly Writable: typeof Types.Writable;
  readonly Duplex: typeof Types.Duplex;
  readonly Transform: typeof Types.Transform;
  readonly PassThrough: typeof Types.PassThrough;
  readonly finished: Finished;
  readonly promises: { readonly finished: unknown; readonly pipeline: unknown };
  setDefaultHighWaterMark(objectMode: boolean, size: number): void;
  readonly [member: string]: unknown;
}

export const Stream = implementation as StreamLibrary;

// The library follows a Node whose default was 16 KiB.
Stream.setDefaultHighWaterMark(false, 64 * 1024);

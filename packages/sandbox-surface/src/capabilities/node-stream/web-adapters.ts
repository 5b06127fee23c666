// `toWeb` and `fromWeb`, which readable-stream leaves out.
import type { Duplex, Readable, Writable } from "readable-stream";
import { web } from "../../kernel/kernel.ts";
import { Buffer } from "../node-buffer/buffer.ts";
import { AbortError, invalidType, invalidValue } from "../node-errors/errors.ts";
import { type Options, validateObject } from "../node-errors/validate.ts";
import { Stream } from "./library.ts";

type Done = (error?: Error | null) => void;

interface WebReadable {
  getReader(): { read(): Promise<IteratorResult<unknown>>; cancel(reason: unknown): Promise<void> };
}

interface WebWritable {
  getWriter(): Record<"write" | "close" | "abort", (value?: unknown) => Promise<void>> & { closed: Promise<void> };
}

interface Controller {
  readonly desiredSize: number;
  enqueue(chunk: unknown): void;
  close(): void;
  error(reason: unknown): void;
}

const construct = (name: string, ...args: unknown[]): object => Reflect.construct(web[name] as () => object, args);

function checkWeb(value: unknown, name: string, type: string): void {
  if (!(value instanceof (web[type] as () => object))) throw invalidType(name, type, value);
}

/** A stream that was destroyed without an error is, to the web, aborted. */
function webReason(error: Error & { code?: string }): Error {
  return error.code === "ERR_STREAM_PREMATURE_CLOSE" ? new AbortError({ cause: error }) : error;
}

const relay = (promise: Promise<unknown>, done: Done): void => void promise.then(() => done(), done);

export function readableToWeb(source: Readable, options: Options = {}): object {
  if (typeof source?._readableState !== "object") throw invalidType("streamReadable", "stream.Readable", source);
  const objectMode = source._readableState.objectMode;
  let canceled = false;
  const underlying = {
    start(controller: Controller): void {
      source.pause();
      source.on("data", (chunk: unknown) => {
        if (canceled) return;
        controller.enqueue(!objectMode && Buffer.isBuffer(chunk) ? new Uint8Array(chunk) : chunk);
        if (controller.desiredSize <= 0) source.pause();
      });
      Stream.finished(source, { writable: false }, (error) => {
        if (error) controller.error(webReason(error));
        else if (!canceled) controller.close();
      });
    },
    pull: (): void => void source.resume(),
    cancel(reason: Error): void {
      canceled = true;
      source.destroy(reason);
    },
  };
  const size = (chunk: ArrayBufferView): number => (objectMode ? 1 : (chunk.byteLength ?? 1));
  return construct(
    "ReadableStream",
    underlying,
    options.strategy ?? { highWaterMark: source.readableHighWaterMark, size },
  );
}

export function writableToWeb(sink: Writable): object {
  if (typeof sink?._writableState !== "object") throw invalidType("streamWritable", "stream.Writable", sink);
  const finished = Promise.withResolvers<void>();
  finished.promise.catch(() => {});
  const underlying = {
    start(controller: Controller): void {
      Stream.finished(sink, { readable: false }, (error) => {
        if (!error) return finished.resolve();
        finished.reject(webReason(error));
        controller.error(webReason(error));
      });
    },
    write(chunk: unknown): Promise<void> | undefined {
      if (sink.write(chunk)) return undefined;
      return new Promise((resolve, reject) => {
        const stop = Stream.finished(sink, { readable: false }, (error) =>
          error ? reject(webReason(error)) : resolve(),
        );
        sink.once("drain", () => (stop(), resolve()));
      });
    },
    close: (): Promise<void> => (sink.end(), finished.promise),
    abort: (reason: Error): void => void sink.destroy(reason),
  };
  return construct("WritableStream", underlying, { highWaterMark: sink._writableState.highWaterMark });
}

/** A Node stream of the given class over either or both web streams. */
function fromWeb(
  Class: new (options: object) => object,
  options: unknown,
  readable?: WebReadable,
  writable?: WebWritable,
): object {
  validateObject(options, "options");
  const { highWaterMark, encoding, objectMode, signal, decodeStrings, allowHalfOpen = false } = options;
  if (encoding !== undefined && !Buffer.isEncoding(encoding)) throw invalidValue("options.encoding", encoding);
  const [reader, writer] = [readable?.getReader(), writable?.getWriter()];
  let writerClosed = false;
  const stream = new Class({
    highWaterMark,
    encoding,
    objectMode,
    signal,
    decodeStrings,
    allowHalfOpen,
    read: () =>
      void reader
        ?.read()
        .then(({ done, value }) => stream.push(done ? null : value))
        .catch(fail),
    write: (chunk: unknown, _encoding: string, done: Done) => relay(writer!.write(chunk), done),
    final(done: Done): void {
      writerClosed = true;
      relay(writer!.close(), done);
    },
    destroy(error: Error | null, done: Done): void {
      const writing = writerClosed ? undefined : error ? writer?.abort(error) : writer?.close();
      void Promise.allSettled([reader?.cancel(error), writing]).then(() => done(error));
    },
  }) as Duplex;
  const fail = (error: Error): void => void stream.destroy(error);
  writer?.closed.catch(fail);
  return stream;
}

export function readableFromWeb(source: WebReadable, options: unknown = {}): object {
  checkWeb(source, "readableStream", "ReadableStream");
  return fromWeb(Stream.Readable, options, source);
}

export function writableFromWeb(sink: WebWritable, options: unknown = {}): object {
  checkWeb(sink, "writableStream", "WritableStream");
  return fromWeb(Stream.Writable, options, undefined, sink);
}

export function duplexToWeb(duplex: Duplex): object {
  if (!duplex?._readableState || !duplex._writableState) throw invalidType("duplex", "stream.Duplex", duplex);
  return { writable: writableToWeb(duplex), readable: readableToWeb(duplex as unknown as Readable) };
}

export function duplexFromWeb(pair: unknown, options: unknown = {}): object {
  validateObject(pair, "pair");
  checkWeb(pair.readable, "pair.readable", "ReadableStream");
  checkWeb(pair.writable, "pair.writable", "WritableStream");
  return fromWeb(Stream.Duplex, options, pair.readable as WebReadable, pair.writable as WebWritable);
}

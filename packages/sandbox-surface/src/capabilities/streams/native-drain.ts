import { viewBytes } from "../../idl/bytes.ts";
import defer * as errors from "../dom-exception/tunnel.ts";
import defer * as utf8 from "../encoding/utf8.ts";
import { closedStream, Drain } from "./drain.ts";
import { Fifo } from "./fifo.ts";
import { defer, type Deferred } from "./promises.ts";

/** Where the runtime takes bytes. It gets one call at a time, but `abort` may come during another. */
export interface ByteSink {
  /** The bytes are a copy, never empty, and the sink's to keep. */
  write(bytes: Uint8Array): void | Promise<void>;
  close(): void | Promise<void>;
  abort(reason: unknown): void;
  /** Called when no further write or close is waiting. */
  rest?(): void;
}

/** A write, or without bytes the close. */
interface Job {
  readonly bytes: Uint8Array | undefined;
  readonly done: Deferred;
}

function copyOf(chunk: unknown): Uint8Array {
  if (chunk === undefined) return new Uint8Array(0);
  const bytes = typeof chunk === "string" ? utf8.encodeWtf8(chunk) : viewBytes(chunk)?.slice();
  if (bytes) return bytes;
  throw new TypeError(
    "This TransformStream is being used as a byte stream, but received an object of " +
      "non-ArrayBuffer/ArrayBufferView type on its writable side.",
  );
}

/** workerd's own writable streams: they take bytes or text, and an abort does not wait for the sink. */
export class NativeDrain extends Drain {
  readonly byteOriented = true;
  readonly started = true;
  readonly sink: ByteSink;
  readonly #highWaterMark: number | undefined;
  readonly #jobs = new Fifo<Job>();
  #buffered = 0;
  #closing = false;

  constructor(sink: ByteSink, highWaterMark?: number) {
    super();
    this.sink = sink;
    this.#highWaterMark = highWaterMark;
  }

  get desiredSize(): number | null {
    if (this.state !== "writable") return this.state === "closed" ? 0 : null;
    return this.#highWaterMark === undefined ? 1 : this.#highWaterMark - this.#buffered;
  }

  async write(chunk: unknown): Promise<void> {
    if (this.state === "errored") throw this.error;
    if (this.#closing) throw closedStream();
    const bytes = copyOf(chunk);
    if (bytes.length > 0) await this.#enqueue(bytes);
  }

  async close(): Promise<void> {
    if (this.state === "errored") throw this.error;
    if (this.#closing) return;
    this.#closing = true;
    await this.#enqueue(undefined);
  }

  async abort(reason: unknown): Promise<void> {
    if (this.state === "writable") this.#fail(reason);
  }

  releaseWrites(): void {}

  #enqueue(bytes: Uint8Array | undefined): Promise<void> {
    const done = defer();
    this.#jobs.push({ bytes, done });
    if (bytes) this.#account(bytes.length);
    if (this.#jobs.length === 1) this.#work().catch((error: unknown) => this.state === "writable" && this.#fail(error));
    return done.promise;
  }

  async #work(): Promise<void> {
    for (let job = this.#jobs.first; job; job = this.#jobs.first) {
      const { bytes, done } = job;
      const size = bytes?.length ?? 0;
      await (bytes ? this.sink.write(bytes) : this.sink.close());
      if (this.#jobs.shift() !== job) return;
      done.resolve();
      if (bytes) this.#account(-size);
      else this.end("closed");
    }
    this.sink.rest?.();
  }

  #account(change: number): void {
    this.#buffered += change;
    if (this.desiredSize! > 0) this.lock?.resolveReady();
    else if (this.#buffered - change < this.#highWaterMark!) this.lock?.resetReady();
  }

  #fail(reason: unknown): void {
    this.end("errored", reason);
    for (const { done } of this.#jobs.takeAll()) done.reject(reason);
    this.sink.abort(errors.tunnel(reason));
  }
}

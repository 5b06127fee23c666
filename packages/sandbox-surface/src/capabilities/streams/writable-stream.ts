import { wrongArgument } from "../../idl/call-site.ts";
import { dictionaryArgument, methodField } from "../../idl/convert.ts";
import { defineInterface } from "../../idl/interface.ts";
import { isObject } from "../../kernel/kernel.ts";
import type { AbortSignal } from "../abort/abort-signal.ts";
import { closedStream, Drain, drains, type WriteLock } from "./drain.ts";
import { NativeDrain, type ByteSink } from "./native-drain.ts";
import { ScriptDrain } from "./script-drain.ts";
import { strategyArgument } from "./strategy.ts";

const released = (): TypeError => new TypeError("This WritableStream writer has been released.");

export class WritableStreamDefaultController {
  readonly #drain: ScriptDrain;

  static is(value: unknown): value is WritableStreamDefaultController {
    return isObject(value) && #drain in value;
  }

  constructor(drain: ScriptDrain) {
    this.#drain = drain;
  }

  get signal(): AbortSignal {
    return this.#drain.signal;
  }

  error(reason?: unknown): void {
    this.#drain.startErroring(reason);
  }
}

export class WritableStreamDefaultWriter {
  readonly #lock: WriteLock;
  /** Whether the stream had ended before this writer came. */
  readonly #late: boolean;
  #drain: Drain | undefined;

  static is(value: unknown): value is WritableStreamDefaultWriter {
    return isObject(value) && #lock in value;
  }

  constructor(stream: unknown) {
    this.#drain = drains.get(stream as object);
    if (!this.#drain) throw wrongArgument(1, "WritableStream");
    this.#lock = this.#drain.acquire();
    this.#late = this.#drain.ended;
  }

  get closed(): Promise<void> {
    return this.#lock.closed.promise;
  }

  get ready(): Promise<void> {
    return this.#lock.ready.promise;
  }

  get desiredSize(): number | null {
    return this.#spent ? 0 : this.#use().desiredSize;
  }

  abort(reason?: unknown): Promise<void> {
    return this.#use().abort(reason);
  }

  close(): Promise<void> {
    return this.#open().close();
  }

  write(chunk?: unknown): Promise<void> {
    return this.#open().write(chunk);
  }

  releaseLock(): void {
    if (!this.#drain || this.#spent) return;
    const reason = released();
    this.#drain.releaseWrites(reason);
    this.#lock.ready.reject(reason);
    this.#lock.closed.reject(reason);
    this.#drain.lock = undefined;
    this.#drain = undefined;
  }

  /** When one of workerd's own streams ends, its writer keeps the lock and sees it as closed, even after an error. */
  get #spent(): boolean {
    return !this.#late && !!this.#drain?.byteOriented && this.#drain.ended;
  }

  #open(): Drain {
    if (this.#spent) throw closedStream();
    return this.#use();
  }

  #use(): Drain {
    if (!this.#drain) throw released();
    return this.#drain;
  }
}

function startSink(underlying: unknown, queuing: unknown): Drain {
  const dictionary = "UnderlyingSink";
  const fields = dictionaryArgument(underlying, 1, dictionary);
  const [start, write, abort, close] = ["start", "write", "abort", "close"].map((name) =>
    methodField(fields, dictionary, name),
  );
  const drain = new ScriptDrain({ start, write, abort, close }, strategyArgument(queuing, 2));
  drain.start(new WritableStreamDefaultController(drain));
  return drain;
}

export class WritableStream {
  readonly #drain: Drain;

  static is(value: unknown): value is WritableStream {
    return isObject(value) && #drain in value;
  }

  static drainOf(stream: WritableStream): Drain {
    return stream.#drain;
  }

  /** A stream like workerd's own, into the runtime. */
  static ofSink(sink: ByteSink, highWaterMark?: number): WritableStream {
    return new WritableStream(new NativeDrain(sink, highWaterMark));
  }

  constructor(sink?: unknown, strategy?: unknown) {
    this.#drain = sink instanceof Drain ? sink : startSink(sink, strategy);
    drains.set(this, this.#drain);
  }

  get locked(): boolean {
    return this.#drain.locked;
  }

  abort(reason?: unknown): Promise<void> {
    return this.#unlocked().abort(reason);
  }

  close(): Promise<void> {
    return this.#unlocked().close();
  }

  getWriter(): WritableStreamDefaultWriter {
    return new WritableStreamDefaultWriter(this);
  }

  #unlocked(): Drain {
    if (this.#drain.locked) throw new TypeError("This WritableStream is currently locked to a writer.");
    return this.#drain;
  }
}

defineInterface(WritableStreamDefaultController, { name: "WritableStreamDefaultController", constructible: false });
defineInterface(WritableStreamDefaultWriter, {
  name: "WritableStreamDefaultWriter",
  promises: ["abort", "close", "write"],
});
defineInterface(WritableStream, {
  name: "WritableStream",
  promises: ["abort", "close"],
  inspected: {
    state: (stream: WritableStream) => WritableStream.drainOf(stream).state,
    expectsBytes: (stream: WritableStream) => WritableStream.drainOf(stream).byteOriented,
  },
});

import { dictionaryArgument, methodField, requireArgument, toSize } from "../../idl/convert.ts";
import { defineInterface } from "../../idl/interface.ts";
import { isObject } from "../../kernel/kernel.ts";
import { ReadableStream } from "./readable-stream.ts";
import { kit, type PublicStream } from "./seam.ts";
import { strategyArgument } from "./strategy.ts";
import { Transformation } from "./transformation.ts";
import { WritableStream } from "./writable-stream.ts";

export class TransformStreamDefaultController {
  readonly #transformation: Transformation;

  static is(value: unknown): value is TransformStreamDefaultController {
    return isObject(value) && #transformation in value;
  }

  constructor(transformation: Transformation) {
    this.#transformation = transformation;
  }

  get desiredSize(): number | null {
    return this.#transformation.desiredSize;
  }

  enqueue(chunk: unknown): void {
    requireArgument(1);
    this.#transformation.enqueue(chunk);
  }

  error(reason: unknown): void {
    requireArgument(1);
    this.#transformation.fail(reason);
  }

  terminate(): void {
    this.#transformation.terminate();
  }
}

/** Ready-made sides, which a subclass passes to `super` in place of a transformer. */
export class StreamPair {
  readonly readable: ReadableStream;
  readonly writable: WritableStream;

  constructor(readable: ReadableStream, writable: WritableStream) {
    this.readable = readable;
    this.writable = writable;
  }
}

function startTransformer(transformer: unknown, writing: unknown, reading: unknown): StreamPair {
  const dictionary = "Transformer";
  const fields = dictionaryArgument(transformer, 1, dictionary);
  const names = ["start", "transform", "flush", "cancel"];
  const [start, transform, flush, cancel] = names.map((name) => methodField(fields, dictionary, name));
  const transformation = new Transformation(
    { start, transform, flush, cancel },
    strategyArgument(writing, 2),
    strategyArgument(reading === undefined ? { highWaterMark: 0 } : reading, 3),
  );
  for (const field of ["readableType", "writableType"]) {
    if (fields[field] !== undefined) throw new TypeError(`transformer.${field} must be undefined.`);
  }
  const { source, drain } = transformation;
  if (fields.expectedLength !== undefined) source.feed.length = toSize(fields.expectedLength);
  transformation.start(new TransformStreamDefaultController(transformation));
  return new StreamPair(new ReadableStream(source.feed), new WritableStream(drain));
}

export class TransformStream {
  readonly #readable: PublicStream;
  readonly #writable: object;

  static is(value: unknown): value is TransformStream {
    return isObject(value) && #readable in value;
  }

  constructor(transformer?: unknown, writing?: unknown, reading?: unknown) {
    const pair = transformer instanceof StreamPair ? transformer : startTransformer(transformer, writing, reading);
    this.#readable = kit.readable(pair.readable);
    this.#writable = kit.writable(pair.writable);
  }

  get readable(): PublicStream {
    return this.#readable;
  }

  get writable(): object {
    return this.#writable;
  }
}

defineInterface(TransformStreamDefaultController, { name: "TransformStreamDefaultController", constructible: false });
defineInterface(TransformStream, { name: "TransformStream" });

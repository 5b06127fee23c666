import { viewBytes } from "../../idl/bytes.ts";
import { defineInterface } from "../../idl/interface.ts";
import { isObject, standardStreams } from "../../kernel/kernel.ts";
import { encodeWtf8 } from "../encoding/utf8.ts";
import { WritableStream } from "../streams/writable-stream.ts";
import { algorithmArgument, digestName } from "./arguments.ts";
import { Hasher } from "./hasher.ts";

class DigestSink {
  readonly result = Promise.withResolvers<ArrayBuffer>();
  readonly #hasher: Hasher;
  #disposal: Error | undefined;
  bytesWritten = 0;

  constructor(hash: string) {
    this.#hasher = new Hasher(hash);
  }

  write(chunk: unknown): void {
    const bytes = typeof chunk === "string" ? encodeWtf8(chunk) : viewBytes(chunk);
    if (!bytes) {
      throw new TypeError(
        "DigestStream is a byte stream but received an object of non-ArrayBuffer/ArrayBufferView/string type on its writable side.",
      );
    }
    if (this.#disposal && bytes.length > 0) throw this.#disposal;
    this.#hasher.update(bytes);
    this.bytesWritten += bytes.length;
  }

  close(): void {
    if (this.#disposal) throw this.#disposal;
    this.result.resolve(this.#hasher.finish().buffer);
  }

  abort(reason: unknown): void {
    this.result.reject(reason);
  }

  dispose(): void {
    this.abort((this.#disposal ??= new TypeError("The DigestStream was disposed.")));
  }
}

const Writable = (standardStreams()?.WritableStream ?? WritableStream) as typeof WritableStream;

export class DigestStream extends Writable {
  readonly #sink: DigestSink;

  static override is(value: unknown): value is DigestStream {
    return isObject(value) && #sink in value;
  }

  constructor(algorithm: unknown) {
    const parameters = algorithmArgument(algorithm, 1, "HashAlgorithm");
    const isChecksum = /^crc(32c?|64nvme)$/i.test(parameters.name);
    const sink = new DigestSink(isChecksum ? parameters.name.toLowerCase() : digestName(parameters));
    super(sink);
    this.#sink = sink;
  }

  get digest(): Promise<ArrayBuffer> {
    return this.#sink.result.promise;
  }

  get bytesWritten(): bigint {
    return BigInt(this.#sink.bytesWritten);
  }

  [Symbol.dispose](): void {
    this.#sink.dispose();
  }
}

defineInterface(DigestStream, { name: "DigestStream" });

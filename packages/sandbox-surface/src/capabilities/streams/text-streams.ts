import { viewBytes } from "../../idl/bytes.ts";
import { dictionaryArgument, optionalText } from "../../idl/convert.ts";
import { defineInterface } from "../../idl/interface.ts";
import { isObject, standardStreams } from "../../kernel/kernel.ts";
import { addDecoderAttributes } from "../encoding/decoder-attributes.ts";
import { createDecoder, type Decoder } from "../encoding/decoder.ts";
import { encodeUtf8 } from "../encoding/utf8.ts";
import { TransformStream, type TransformStreamDefaultController } from "./transform-stream.ts";

type Output = string | Uint8Array;

/** A transformer that passes on whatever is not empty. */
function transformer(convert: (chunk: unknown) => Output, finish: () => Output): object {
  const emit = (output: Output, controller: TransformStreamDefaultController): void => {
    if (output.length > 0) controller.enqueue(output);
  };
  return {
    transform: (chunk: unknown, controller: TransformStreamDefaultController) => emit(convert(chunk), controller),
    flush: (controller: TransformStreamDefaultController) => emit(finish(), controller),
  };
}

export class TextEncoderStream extends TransformStream {
  readonly #encoding = "utf-8";

  static override is(value: unknown): value is TextEncoderStream {
    return isObject(value) && #encoding in value;
  }

  constructor() {
    /** The first half of a surrogate pair that ended a chunk. */
    let held = "";
    const convert = (chunk: unknown): Output => {
      const text = `${held}${chunk as string}`;
      held = /[\uD800-\uDBFF]/.test(text.slice(-1)) ? text.slice(-1) : "";
      return encodeUtf8(text.slice(0, text.length - held.length));
    };
    super(
      transformer(convert, () => encodeUtf8(held)),
      undefined,
      {},
    );
  }

  get encoding(): string {
    return this.#encoding;
  }
}

export class TextDecoderStream extends TransformStream {
  readonly #decoder: Decoder;

  static override is(value: unknown): value is TextDecoderStream {
    return isObject(value) && #decoder in value;
  }

  constructor(label?: unknown, options?: unknown) {
    const name = optionalText(label);
    // In workerd, passing any options at all makes `fatal` the default.
    const { fatal = options !== undefined && !standardStreams(), ignoreBOM } = dictionaryArgument(
      options,
      2,
      "TextDecoderStreamInit",
    );
    const decoder = createDecoder(name, { fatal: !!fatal, ignoreBOM: !!ignoreBOM });
    const convert = (chunk: unknown): Output => {
      const bytes = viewBytes(chunk);
      if (bytes) return decoder.decode(bytes, true);
      throw new TypeError(
        "This TransformStream is being used as a byte stream, but received a value that is not a BufferSource.",
      );
    };
    super(
      transformer(convert, () => decoder.decode(new Uint8Array(0), false)),
      undefined,
      {},
    );
    this.#decoder = decoder;
  }

  static {
    addDecoderAttributes(this.prototype, (instance) => instance.#decoder);
  }
}

defineInterface(TextEncoderStream, { name: "TextEncoderStream" });
defineInterface(TextDecoderStream, { name: "TextDecoderStream" });

import { isUint8Array, viewBytes } from "../../idl/bytes.ts";
import { wrongArgument } from "../../idl/call-site.ts";
import { dictionaryArgument, optionalText, textArgument } from "../../idl/convert.ts";
import { defineInterface } from "../../idl/interface.ts";
import { isObject } from "../../kernel/kernel.ts";
import { addDecoderAttributes } from "./decoder-attributes.ts";
import { createDecoder, type Decoder } from "./decoder.ts";
import { encodeUtf8, writeUtf8 } from "./utf8.ts";

export class TextEncoder {
  readonly #encoding = "utf-8";

  static is(value: unknown): value is TextEncoder {
    return isObject(value) && #encoding in value;
  }

  encode(input?: unknown): Uint8Array {
    return encodeUtf8(optionalText(input) ?? "");
  }

  encodeInto(input: unknown, target: unknown): { read: number; written: number } {
    const text = textArgument(input, 1, "String");
    if (!isUint8Array(target)) throw wrongArgument(2, "Uint8Array");
    return writeUtf8(text.toWellFormed(), target);
  }

  get encoding(): string {
    return this.#encoding;
  }
}

export class TextDecoder {
  readonly #decoder: Decoder;

  static is(value: unknown): value is TextDecoder {
    return isObject(value) && #decoder in value;
  }

  constructor(label?: unknown, options?: unknown) {
    const name = optionalText(label);
    const { fatal, ignoreBOM } = dictionaryArgument(options, 2, "ConstructorOptions");
    this.#decoder = createDecoder(name, { fatal: !!fatal, ignoreBOM: !!ignoreBOM });
  }

  decode(input?: unknown, options?: unknown): string {
    const bytes = input === undefined ? new Uint8Array(0) : viewBytes(input);
    if (!bytes) throw wrongArgument(1, "BufferSource or ArrayBuffer or ArrayBufferView");
    return this.#decoder.decode(bytes, !!dictionaryArgument(options, 2, "DecodeOptions").stream);
  }

  static {
    addDecoderAttributes(this.prototype, (instance) => instance.#decoder);
  }
}

defineInterface(TextEncoder, { name: "TextEncoder" });
defineInterface(TextDecoder, { name: "TextDecoder" });

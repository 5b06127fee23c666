import { web } from "../../kernel/kernel.ts";

export const { ReadableStream, ReadableStreamDefaultReader, ReadableStreamBYOBReader, ReadableStreamBYOBRequest } = web;
export const { ReadableByteStreamController, ReadableStreamDefaultController } = web;
export const { WritableStream, WritableStreamDefaultWriter, WritableStreamDefaultController } = web;
export const { TransformStream, TransformStreamDefaultController, ByteLengthQueuingStrategy, CountQueuingStrategy } =
  web;
export const { TextEncoderStream, TextDecoderStream, CompressionStream, DecompressionStream } = web;

import { concatBytes, viewBytes } from "../../idl/bytes.ts";
import { web } from "../../kernel/kernel.ts";
import { asBuffer, type Buffer } from "../node-buffer/buffer.ts";
import { utf8 } from "../node-buffer/encodings.ts";

type Source = AsyncIterable<unknown>;

async function bytesOf(source: Source): Promise<Uint8Array<ArrayBuffer>> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of source) chunks.push(viewBytes(chunk) ?? utf8.toBytes(`${chunk as string}`));
  return concatBytes(chunks);
}

export async function blob(source: Source): Promise<object> {
  return new (web.Blob as new (parts: unknown[]) => object)([await bytesOf(source)]);
}

export async function arrayBuffer(source: Source): Promise<ArrayBuffer> {
  return (await bytesOf(source)).buffer;
}

export async function buffer(source: Source): Promise<Buffer> {
  return asBuffer(await bytesOf(source));
}

export async function text(source: Source): Promise<string> {
  const decoder = new (web.TextDecoder as new () => { decode(chunk?: unknown, options?: object): string })();
  let decoded = "";
  for await (const chunk of source)
    decoded += typeof chunk === "string" ? chunk : decoder.decode(chunk, { stream: true });
  return decoded + decoder.decode();
}

export async function json(source: Source): Promise<unknown> {
  return JSON.parse(await text(source));
}

// A web value's body crosses as a stub that the host pulls from, or else whole.
import type { ByteReadable, WebValue } from "@isomode/sandbox-surface";
import { tooLarge, type ValueLimits } from "../values/bounds.ts";
import { ByteWriter, spanOf } from "../values/bytes.ts";
import { isView, Uint8Array } from "../values/intrinsics.ts";

function sourceOf(value: WebValue | undefined): ByteReadable | undefined {
  return value && "body" in value && !isView(value.body) ? value.body : undefined;
}

export function streamed(value: WebValue | undefined): object | undefined {
  const source = sourceOf(value);
  if (!source) return value;
  // A copy of each chunk, since a view would take its whole buffer along.
  const read = async (): Promise<Uint8Array | undefined> => (await source.read())?.slice();
  return { ...value, body: { length: source.length, read, cancel: (reason: unknown) => source.cancel(reason) } };
}

async function readAll(source: ByteReadable, { valueBytes }: ValueLimits): Promise<Uint8Array> {
  const bytes = new ByteWriter();
  for (let chunk = await source.read(); chunk; chunk = await source.read()) {
    bytes.add(spanOf(chunk));
    if (bytes.size > valueBytes) throw tooLarge(bytes.size, valueBytes);
  }
  return bytes.finish() ?? new Uint8Array(0);
}

export function drained(value: WebValue | undefined, limits: ValueLimits): object | undefined {
  const source = sourceOf(value);
  return source ? readAll(source, limits).then((body) => ({ ...value, body })) : value;
}

import { concatBytes } from "../../idl/bytes.ts";
import { kit, type PublicStream } from "./seam.ts";

export type { Consumer } from "./consumer.ts";

/** Locks a stream for good and gives its bytes to the runtime. */
export const { consume } = kit;

export async function readAllBytes(stream: PublicStream): Promise<Uint8Array<ArrayBuffer>> {
  const source = consume(stream);
  const chunks: Uint8Array[] = [];
  for (let chunk = await source.read(); chunk; chunk = await source.read()) chunks.push(chunk);
  return concatBytes(chunks);
}

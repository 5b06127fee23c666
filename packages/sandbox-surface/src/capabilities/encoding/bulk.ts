import { bridge } from "../../kernel/kernel.ts";
import type { TextBridge } from "../../port/text.ts";

type Encoding = Parameters<TextBridge["encode"]>[1];

const host = bridge<TextBridge>("text");

/** Below this the trip costs more than it saves; above it, the copies would weigh on the run's memory. */
const worthSending = (length: number): boolean => length >= 4096 && length <= 2 ** 24;

/** The host's conversion, or `undefined` when the guest should do it. */
export function encodeInBulk(text: string, encoding: Encoding): Uint8Array<ArrayBuffer> | undefined {
  try {
    return worthSending(text.length)
      ? (host.call("encode", text, encoding) as Uint8Array<ArrayBuffer> | undefined)
      : undefined;
  } catch {
    return undefined;
  }
}

export function decodeInBulk(bytes: Uint8Array, encoding: Encoding): string | undefined {
  if (!worthSending(bytes.length)) return undefined;
  try {
    // An engine copies the whole buffer behind a view.
    return host.call("decode", bytes.length === bytes.buffer.byteLength ? bytes : new Uint8Array(bytes), encoding);
  } catch {
    return undefined;
  }
}

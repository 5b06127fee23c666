import type { Bridge } from "./port.ts";

/**
 * Native conversions for large texts. It is optional: without it the guest does the same work, several times slower.
 * An operation gives `undefined` for irregular input, which the guest then handles.
 */
export interface TextBridge extends Bridge {
  encode(text: string, encoding: "utf8" | "latin1" | "base64" | "base64url"): Uint8Array | undefined;
  decode(bytes: Uint8Array, encoding: "utf8" | "latin1" | "base64" | "base64url"): string | undefined;
}

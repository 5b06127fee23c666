import { TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { withPristinePrototypes } from "../../kernel/kernel.ts";
import defer * as multiByte from "./multi-byte.ts";

export { normalizeEncoding } from "@exodus/bytes/encoding-lite.js";

const MULTI_BYTE = ["big5", "euc-jp", "euc-kr", "gb18030", "gbk", "iso-2022-jp", "shift_jis"];

interface LegacyDecoder {
  decode(bytes: Uint8Array, options: { stream: boolean }): string;
}

/** Only Chinese, Japanese and Korean text loads the large tables. */
export function createLegacyDecoder(encoding: string, options: { fatal: boolean; ignoreBOM: boolean }): LegacyDecoder {
  const Decoder = MULTI_BYTE.includes(encoding) ? multiByte.TextDecoder : TextDecoder;
  return withPristinePrototypes(() => new Decoder(encoding, options));
}

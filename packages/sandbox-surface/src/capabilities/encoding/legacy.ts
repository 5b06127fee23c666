import { TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { withPristinePrototypes } from "../../kernel/kernel.ts";
import defer * as multiByte from "./multi-byte.ts";

export { normalizeEncoding } from "@exodus/bytes/encoding-lite.js";

const MULTI_BYTE = ["big5", "euc-jp", "euc-kr", "gb18030", "gbk", "iso-2022-jp", "shift_jis"];

interface LegacyDecoder {
  decode(bytes: Uint8Array, options: { stream: boolean }): string;
}

/** To the standard a lone 0x80 is the euro sign. To workerd it is as invalid as 0xFF. */
function withoutEuroByte(decoder: LegacyDecoder): LegacyDecoder {
  let followsLead = false;
  return {
    decode(bytes, options) {
      const checked = bytes.map((byte) => {
        const isLone = byte === 0x80 && !followsLead;
        followsLead = !followsLead && byte > 0x80 && byte < 0xff;
        return isLone ? 0xff : byte;
      });
      followsLead &&= options.stream;
      return decoder.decode(checked, options);
    },
  };
}

/** Only Chinese, Japanese and Korean text loads the large tables. */
export function createLegacyDecoder(encoding: string, options: { fatal: boolean; ignoreBOM: boolean }): LegacyDecoder {
  const Decoder = MULTI_BYTE.includes(encoding) ? multiByte.TextDecoder : TextDecoder;
  const decoder = withPristinePrototypes(() => new Decoder(encoding, options));
  return encoding === "gbk" || encoding === "gb18030" ? withoutEuroByte(decoder) : decoder;
}

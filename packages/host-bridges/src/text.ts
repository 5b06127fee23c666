import { isUtf8 } from "node:buffer";
import type { TextBridge } from "@isomode/sandbox-surface";
import { guestBytes, isolatedBytes } from "./bytes.ts";

function checkEncoding(encoding: unknown): void {
  if (encoding === "utf8" || encoding === "latin1" || encoding === "base64" || encoding === "base64url") return;
  throw new TypeError("The bridge expected utf8, latin1, base64 or base64url.");
}

export function createTextBridge(): TextBridge {
  return {
    encode(text, encoding) {
      checkEncoding(encoding);
      if (typeof text !== "string") throw new TypeError("The bridge expected text.");
      const bytes = Buffer.from(text, encoding);
      // Node skips or replaces what does not fit, so only a conversion that can be undone is sure to be right.
      const exact = encoding === "utf8" ? text.isWellFormed() : bytes.toString(encoding) === text;
      return exact ? isolatedBytes(bytes) : undefined;
    },
    decode(bytes, encoding) {
      checkEncoding(encoding);
      const buffer = guestBytes(bytes);
      return encoding !== "utf8" || isUtf8(buffer) ? buffer.toString(encoding) : undefined;
    },
    close() {},
  };
}

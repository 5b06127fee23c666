import { requireHandler } from "../../kernel/kernel.ts";
import defer * as exceptions from "../dom-exception/dom-exception.ts";
import { host } from "./host.ts";

const POOL_BYTES = 1024;
const MAX_BYTES = 65_536;

/** Small requests share one trip to the host. Each byte is given out once. */
let pool: Uint8Array = new Uint8Array(0);

export function randomBytes(length: number): Uint8Array {
  requireHandler();
  if (length > MAX_BYTES) {
    throw new exceptions.DOMException(
      `getRandomValues() only accepts buffers of size <= 64K but provided ${length} bytes.`,
      "QuotaExceededError",
    );
  }
  if (length > pool.length) pool = host.call("randomBytes", Math.max(length, POOL_BYTES));
  const taken = pool.subarray(0, length);
  pool = pool.subarray(length);
  return taken;
}

export function randomUuid(): string {
  const bytes = randomBytes(16);
  bytes[6] = (bytes[6]! & 0x0f) | 0x40;
  bytes[8] = (bytes[8]! & 0x3f) | 0x80;
  let uuid = "";
  for (let index = 0; index < 16; index++) {
    if (index >= 4 && index <= 10 && index % 2 === 0) uuid += "-";
    uuid += (bytes[index]! + 256).toString(16).slice(1);
  }
  return uuid;
}

import { createHash } from "node:crypto";
import { types } from "node:util";
import type { ModulePlan } from "../protocol/sources.ts";

/** A module as the host holds it. */
export interface Held<Plan extends ModulePlan = ModulePlan> {
  readonly plan: Plan;
  readonly bytes: Uint8Array;
}

export const digestOf = (bytes: Uint8Array): string => createHash("sha256").update(bytes).digest("base64url");

/** A view of the same memory, if `value` is bytes of any kind and realm. */
export function viewBytes(value: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  return types.isAnyArrayBuffer(value) ? new Uint8Array(value) : undefined;
}

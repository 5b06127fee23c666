import { isArrayBuffer } from "../../idl/bytes.ts";
import { wrongField } from "../../idl/call-site.ts";
import { dictionaryArgument, requireArgument } from "../../idl/convert.ts";
import { globalFunction } from "../../idl/method.ts";
import { isObject } from "../../kernel/kernel.ts";
import { Copier } from "./copier.ts";
import defer * as refusals from "./refusals.ts";

const OPTIONS = "StructuredCloneOptions";

/** workerd also takes a view, for its buffer. */
function buffersToTransfer(transfer: unknown): ArrayBuffer[] {
  if (transfer === undefined) return [];
  if (!Array.isArray(transfer)) throw wrongField(OPTIONS, "transfer", "Array");
  return Array.from(transfer, (item: unknown) => {
    if (!isObject(item)) throw new TypeError("Object is not transferable");
    const buffer = ArrayBuffer.isView(item) ? item.buffer : item;
    if (!isArrayBuffer(buffer)) throw refusals.cloneError("Object is not transferable.");
    return buffer;
  });
}

function clone(value: unknown, options?: unknown): unknown {
  requireArgument(1);
  const buffers = buffersToTransfer(dictionaryArgument(options, 2, OPTIONS).transfer);
  const copy = new Copier().copy(value);
  // Detached only now, so that a refusal leaves them whole.
  for (const buffer of buffers) if (!buffer.detached) buffer.transfer(0);
  return copy;
}

export const structuredClone = globalFunction("structuredClone", clone);

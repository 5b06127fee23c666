import { apply } from "../kernel/kernel.ts";

function brandOf(prototype: object | undefined): (value: unknown) => boolean {
  const byteLength = prototype && Object.getOwnPropertyDescriptor(prototype, "byteLength")?.get;
  return (value) => {
    if (typeof value !== "object" || value === null || !byteLength) return false;
    try {
      apply(byteLength, value, []);
      return true;
    } catch {
      return false;
    }
  };
}

export const isArrayBuffer = brandOf(ArrayBuffer.prototype) as (value: unknown) => value is ArrayBuffer;
export const isSharedArrayBuffer = brandOf(
  typeof SharedArrayBuffer === "function" ? SharedArrayBuffer.prototype : undefined,
) as (value: unknown) => value is SharedArrayBuffer;

/** A view, not a copy, of a buffer or of another view; `undefined` for any other value. Detached memory is empty. */
export function viewBytes(value: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(value)) {
    const { buffer } = value;
    return buffer.byteLength === 0 ? new Uint8Array(0) : new Uint8Array(buffer, value.byteOffset, value.byteLength);
  }
  if (!isArrayBuffer(value) && !isSharedArrayBuffer(value)) return undefined;
  return value.byteLength === 0 ? new Uint8Array(0) : new Uint8Array(value);
}

export function concatBytes(chunks: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(chunks.reduce((total, chunk) => total + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    joined.set(chunk, offset);
    offset += chunk.length;
  }
  return joined;
}

export interface ViewConstructor {
  new (buffer: ArrayBuffer, byteOffset: number, length: number): ArrayBufferView;
  readonly BYTES_PER_ELEMENT?: number;
}

const constructors: Record<string, ViewConstructor | undefined> = {
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float16Array,
  Float32Array,
  Float64Array,
  BigInt64Array,
  BigUint64Array,
};
const tagOf = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Uint8Array.prototype), Symbol.toStringTag)!.get!;

/** The language's own class of a view, whatever subclass the view belongs to. */
export function viewConstructorOf(view: ArrayBufferView): ViewConstructor {
  return constructors[tagOf.call(view)] ?? DataView;
}

export function isUint8Array(value: unknown): value is Uint8Array {
  return tagOf.call(value) === "Uint8Array";
}

// Upstream writes a value out as JSON before it looks at the size. JSON has no holes and no shared references, so a
// value of a few bytes can take minutes and gigabytes. Here it is measured first, in time that follows what it holds.
import { types } from "node:util";

/** What writing out may add to a value. Each keeps upstream's work to some tenths of a second. */
const MAX_ADDED_ITEMS = 500_000;
const MAX_ADDED_BYTES = 16 * 2 ** 20;
/** A connector's strings can be shared too, which nothing reveals. */
const MAX_BYTES = 256 * 2 ** 20;
const NULL_AND_COMMA = 5;

interface Size {
  items: number;
  /** Never more than the length of the JSON. */
  bytes: number;
}

export interface Measure {
  /** Its JSON is at least this long. */
  readonly bytes: number;
  readonly isCyclic: boolean;
  /** Why it must not be written out, as the end of a sentence about it. */
  readonly refusal: string | undefined;
}

function leafBytes(value: unknown): number {
  if (typeof value === "string" || types.isStringObject(value)) return value.length;
  return ArrayBuffer.isView(value) || value instanceof ArrayBuffer ? value.byteLength : 0;
}

export function measure(root: unknown): Measure {
  const sizes = new Map<object, Size | "open">();
  const added: Size = { items: 0, bytes: 0 };
  let isCyclic = false;

  function sizeOf(value: unknown): Size {
    if (typeof value !== "object" || value === null) return { items: 1, bytes: leafBytes(value) };
    const known = sizes.get(value);
    if (known === "open") {
      isCyclic = true;
      return { items: 1, bytes: 0 };
    }
    if (known) {
      added.items += known.items;
      added.bytes += known.bytes;
      return known;
    }
    sizes.set(value, "open");
    const size = { items: 1, bytes: 1 + leafBytes(value) };
    const include = (item: unknown, key = ""): void => {
      const inner = sizeOf(item);
      size.items += inner.items;
      size.bytes += inner.bytes + key.length + 1;
    };
    if (Array.isArray(value)) {
      const items = Object.values(value);
      for (const item of items) include(item);
      const holes = Math.max(value.length - items.length, 0);
      for (const total of [size, added]) {
        total.items += holes;
        total.bytes += holes * NULL_AND_COMMA;
      }
    } else if (leafBytes(value) === 0) {
      for (const [key, item] of Object.entries(value)) {
        if (item !== undefined && typeof item !== "function") include(item, key);
      }
    }
    sizes.set(value, size);
    return size;
  }

  const { bytes } = sizeOf(root);
  const isRefused = added.items > MAX_ADDED_ITEMS || added.bytes > MAX_ADDED_BYTES || bytes > MAX_BYTES;
  const refusal = `is too large: written out as JSON, with every hole and repeated reference, it has at least ${bytes} bytes`;
  return { bytes, isCyclic, refusal: isRefused ? refusal : undefined };
}

/** The value itself, or one that upstream finds it cannot store, and handles as it does any other such. */
export function storable(value: unknown, { refusal }: Measure = measure(value)): unknown {
  if (!refusal) return value;
  return {
    toJSON() {
      throw new RangeError(`it ${refusal}`);
    },
  };
}

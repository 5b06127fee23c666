import type { Dictionary } from "../../idl/convert.ts";
import { apply, isObject } from "../../kernel/kernel.ts";
import { membersOf, show } from "./members.ts";

type Source = Iterator<unknown, unknown>;

const { map } = Iterator.prototype;

function requireObject(value: unknown, subject: string): Dictionary {
  if (!isObject(value)) throw new TypeError(`${subject} called on non-object`);
  return value as Dictionary;
}

/** Lets `for...of` drive, and close, an iterator that is not itself iterable. */
const drive = (iterator: unknown): Iterable<unknown> => ({ [Symbol.iterator]: () => iterator as Source });

/** An iterator of the engine's own helper kind. */
const asHelper = (iterator: Source): Source => apply(map, iterator, [(value: unknown) => value]);

function open(value: unknown): Source {
  if (!isObject(value)) throw new TypeError(`${show(value)} is not iterable`);
  return (value as Partial<Iterable<unknown>>)[Symbol.iterator]?.() ?? (value as Source);
}

/** Closes them last first. The first error wins, unless one is already on its way. */
function closeAll(sources: (Source | undefined)[], quietly: boolean): void {
  const errors: unknown[] = [];
  for (const source of sources.splice(0).reverse()) {
    try {
      source?.return?.();
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0 && !quietly) throw errors[0];
}

function closingOnError<T>(sources: (Source | undefined)[], task: () => T): T {
  try {
    return task();
  } catch (error) {
    closeAll(sources, true);
    throw error;
  }
}

function readOptions(options: unknown, method: string): { mode: unknown; padding: Dictionary | undefined } {
  const fields = options === undefined ? undefined : requireObject(options, "options");
  const { mode = "shortest" } = fields ?? {};
  if (mode !== "shortest" && mode !== "longest" && mode !== "strict") {
    throw new TypeError(`${method} mode must be 'shortest', 'longest', or 'strict'`);
  }
  const padding = mode === "longest" ? fields?.padding : undefined;
  return { mode, padding: padding === undefined ? undefined : requireObject(padding, "padding") };
}

/** `sources` holds the iterators that are still open. */
function zip(
  method: string,
  sources: (Source | undefined)[],
  mode: unknown,
  padding: unknown[],
  build: (row: unknown[]) => unknown,
): Source {
  const unequal = (): TypeError =>
    new TypeError(`Iterators passed to ${method} in 'strict' mode must have the same length`);
  const readRow = (): unknown[] | undefined => {
    const row: unknown[] = [];
    for (const [index, source] of sources.entries()) {
      // One that throws or ends is not closed.
      sources[index] = undefined;
      const step = source?.next();
      const ended = !step || !!step.done;
      if (!ended) sources[index] = source;
      if (ended && mode === "shortest") return undefined;
      if (mode === "strict" && ended !== (sources[0] === undefined)) throw unequal();
      row.push(ended ? padding[index] : step.value);
    }
    return sources.some(Boolean) ? row : undefined;
  };
  const finish = (): IteratorResult<unknown> => {
    closeAll(sources, false);
    return { value: undefined, done: true };
  };
  const next = (): IteratorResult<unknown> => {
    const row = closingOnError(sources, readRow);
    return row ? { value: build(row), done: false } : finish();
  };
  return asHelper({ next, return: finish });
}

const statics = membersOf("Iterator", {
  concat(...items: unknown[]) {
    const openers = items.map((item) => {
      const method: unknown = Reflect.get(requireObject(item, "Iterator.concat"), Symbol.iterator);
      if (typeof method !== "function") throw new TypeError(`${show(item)} is not iterable`);
      return (): unknown => apply(method, item, []);
    });
    function* chain(): Generator<unknown, void> {
      for (const start of openers) for (const value of drive(start())) yield value;
    }
    return asHelper(chain());
  },
  zip(iterables: unknown, ...[options]: unknown[]) {
    requireObject(iterables, "Iterator.zip");
    const { mode, padding } = readOptions(options, "Iterator.zip");
    const sources: Source[] = [];
    const fillers = closingOnError(sources, () => {
      // `Set` words the error for what is not iterable as V8's built-ins do.
      if (!(Symbol.iterator in (iterables as object))) new Set(iterables as never);
      for (const iterable of iterables as Iterable<unknown>) sources.push(open(iterable));
      return padding ? Iterator.from(open(padding)).take(sources.length).toArray() : [];
    });
    return zip("Iterator.zip", sources, mode, fillers, (row) => row);
  },
  zipKeyed(iterables: unknown, ...[options]: unknown[]) {
    const record = requireObject(iterables, "Iterator.zipKeyed");
    const { mode, padding } = readOptions(options, "Iterator.zipKeyed");
    const sources: Source[] = [];
    const keys: string[] = [];
    const fillers = closingOnError(sources, () => {
      for (const key of Reflect.ownKeys(record) as string[]) {
        const iterable = Object.prototype.propertyIsEnumerable.call(record, key) ? record[key] : undefined;
        if (iterable === undefined) continue;
        sources.push(open(iterable));
        keys.push(key);
      }
      return keys.map((key) => padding?.[key]);
    });
    const build = (row: unknown[]): unknown =>
      Object.setPrototypeOf(Object.fromEntries(keys.map((key, index) => [key, row[index]])), null);
    return zip("Iterator.zipKeyed", sources, mode, fillers, build);
  },
});

function toSkipCount(count: unknown = 0): number {
  if (typeof count !== "number" || Math.trunc(count) !== count) {
    throw new TypeError("skippedElements argument must be undefined or an integer");
  }
  if (count < 0 || (count > Number.MAX_SAFE_INTEGER && count !== Infinity))
    throw new RangeError(`${count} must be positive`);
  return count;
}

const methods = membersOf("Iterator.prototype", {
  join(separator: unknown) {
    requireObject(this, "Iterator.prototype.join");
    const glue = closingOnError([this as Source], () => (separator === undefined ? "," : `${separator as string}`));
    return Array.from(drive(this), (value) => `${(value ?? "") as string}`).join(glue);
  },
  includes(wanted: unknown, ...[skipped]: unknown[]) {
    requireObject(this, "Iterator.prototype.includes");
    let skip = closingOnError([this as Source], () => toSkipCount(skipped));
    for (const value of drive(this)) if (skip-- <= 0 && (value === wanted || Object.is(value, wanted))) return true;
    return false;
  },
});

export const members = { ...statics, ...methods };

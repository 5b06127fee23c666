import { isArrayBuffer, isSharedArrayBuffer, viewConstructorOf } from "../../idl/bytes.ts";
import { errorClassNamed } from "../../idl/errors.ts";
import { apply, defineValue, interfaceOf, proxyParts, type Callable } from "../../kernel/kernel.ts";
import defer * as refusals from "./refusals.ts";
import defer * as webCopies from "./web-copy.ts";

const { getPrototypeOf, hasOwn, keys } = Object;
const { toString } = Object.prototype;
const BOXES = [Boolean, Number, String, BigInt];
const OPAQUE = [Promise, WeakMap, WeakSet, WeakRef, FinalizationRegistry];

/** Calls a method that only a true instance answers, since a prototype or a tag can be borrowed. */
function ask(method: Callable, value: object): { readonly answer: unknown } | undefined {
  try {
    return { answer: apply(method, value, []) };
  } catch {
    return undefined;
  }
}

function refuse(description: string): never {
  throw refusals.cloneError(`${description} could not be cloned.`);
}

/** V8 shortens a long function's source in the message. */
function sourceOf(value: object): string {
  const source = Function.prototype.toString.call(value);
  return source.length > 128 ? `${source.slice(0, 111)}...<omitted>...${source.slice(-2)}` : source;
}

/** Refuses an object that has state which the language keeps to itself. */
function refuseIfOpaque(value: object, tag: string): void {
  if (/(?:Generator|Iterator|Iterator Helper|Module|Symbol)\]$/.test(tag)) refuse(tag);
  if (value === globalThis || OPAQUE.some((kind) => value instanceof kind) || / (?:Intl|WebAssembly)\./.test(tag)) {
    refuse(`#<${value.constructor.name}>`);
  }
}

/** One run of the structured clone algorithm. */
export class Copier {
  readonly #copies = new Map<object, unknown>();

  copy(value: unknown): unknown {
    if (typeof value === "symbol") refuse(value.toString());
    if (typeof value === "function") refuse(sourceOf(value));
    if (typeof value !== "object" || value === null) return value;
    const known = this.#copies.get(value);
    if (known) return known;
    if (proxyParts(value)) refuse(Array.isArray(value) ? "[object Object]" : "#<Object>");
    if (Array.isArray(value)) return this.#properties(value, Object.assign([], { length: value.length }));
    const prototype: unknown = getPrototypeOf(value);
    if (prototype === Object.prototype) return this.#properties(value, {});
    return this.#builtIn(value) ?? this.#properties(value, {});
  }

  #keep<T>(original: object, copy: T): T {
    this.#copies.set(original, copy);
    return copy;
  }

  #properties(original: object, copy: object): object {
    this.#keep(original, copy);
    for (const key of keys(original)) {
      // A getter may have deleted it.
      if (!hasOwn(original, key)) continue;
      const value = this.copy(original[key as keyof object]);
      // Assigning is much faster, and safe unless the key is inherited, as `__proto__` is.
      if (key in copy) defineValue(copy, key, value);
      else (copy as Record<string, unknown>)[key] = value;
    }
    return copy;
  }

  #builtIn(value: object): unknown {
    if (ArrayBuffer.isView(value)) return this.#keep(value, this.#view(value));
    if (interfaceOf(value) !== undefined) return this.#keep(value, webCopies.copyWebValue(value));
    if (value instanceof Map && ask(Map.prototype.entries, value)) {
      const copy = this.#keep(value, new Map());
      for (const [key, item] of Array.from(Map.prototype.entries.call(value)))
        copy.set(this.copy(key), this.copy(item));
      return copy;
    }
    if (value instanceof Set && ask(Set.prototype.values, value)) {
      const copy = this.#keep(value, new Set());
      for (const item of Array.from(Set.prototype.values.call(value))) copy.add(this.copy(item));
      return copy;
    }
    const tag = toString.call(value);
    if (tag === "[object Error]" || (value instanceof Error && hasOwn(value, "stack")))
      return this.#error(value as Error);
    const leaf = copyLeaf(value, tag);
    if (leaf) return this.#keep(value, leaf);
    refuseIfOpaque(value, tag);
    return undefined;
  }

  #view(view: ArrayBufferView): ArrayBufferView {
    const buffer = this.copy(view.buffer) as ArrayBuffer;
    const View = viewConstructorOf(view);
    return new View(buffer, view.byteOffset, view.byteLength / (View.BYTES_PER_ELEMENT ?? 1));
  }

  #error(error: Error): Error {
    const { name, stack } = error;
    const message: unknown = Object.getOwnPropertyDescriptor(error, "message")?.value;
    const ErrorClass = errorClassNamed(name) ?? Error;
    const copy = this.#keep(error, new ErrorClass(message === undefined ? undefined : `${message as string}`));
    copy.stack = typeof stack === "string" ? stack : undefined;
    const cause = Object.getOwnPropertyDescriptor(error, "cause");
    if (cause && hasOwn(cause, "value")) defineValue(copy, "cause", this.copy(cause.value), false);
    return copy;
  }
}

function copyBuffer(buffer: ArrayBuffer): ArrayBuffer {
  if (buffer.detached) throw refusals.cloneError("An ArrayBuffer is detached and could not be cloned.");
  const copy = new ArrayBuffer(
    buffer.byteLength,
    buffer.resizable ? { maxByteLength: buffer.maxByteLength } : undefined,
  );
  new Uint8Array(copy).set(new Uint8Array(buffer));
  return copy;
}

/** Copies a built-in that holds no other value. */
function copyLeaf(value: object, tag: string): object | undefined {
  if (value instanceof ArrayBuffer && isArrayBuffer(value)) return copyBuffer(value);
  // The language cannot make a second buffer over the same shared memory.
  if (tag === "[object SharedArrayBuffer]" && isSharedArrayBuffer(value)) return value;
  if (tag === "[object RegExp]") return new RegExp(value as RegExp);
  const time = value instanceof Date ? ask(Date.prototype.getTime, value) : undefined;
  if (time) return new Date(time.answer as number);
  const box = BOXES.find((kind) => value instanceof kind);
  const boxed = box && ask(box.prototype.valueOf, value);
  return boxed && Object(boxed.answer);
}

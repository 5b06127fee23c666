// Which of the language's objects can be cloned, what each is written as, and workerd's words for the rest.
import type { ByteWriter } from "./bytes.ts";
import type { SpecialKind } from "./clone-format.ts";
import {
  apply,
  bufferSize,
  exec,
  getOwnPropertyDescriptor,
  getPrototypeOf,
  hasOwn,
  passes,
  String,
} from "./intrinsics.ts";

export interface BuiltIn {
  readonly kind: SpecialKind;
  readonly parts: readonly unknown[];
}

const { toString } = Object.prototype;
const { getTime } = Date.prototype;
const { forEach: mapForEach } = Map.prototype;
const { forEach: setForEach } = Set.prototype;
const unboxers: Readonly<Record<string, unknown>> = {
  __proto__: null,
  "[object BigInt]": BigInt.prototype.valueOf,
  "[object Boolean]": Boolean.prototype.valueOf,
  "[object Number]": Number.prototype.valueOf,
  "[object String]": String.prototype.valueOf,
};

function describeError(error: Error): BuiltIn {
  const message: unknown = getOwnPropertyDescriptor(error, "message")?.value;
  const parts: unknown[] = [String(error.name), message === undefined ? undefined : String(message)];
  if (hasOwn(error, "cause")) parts[2] = error.cause;
  return { kind: "error", parts };
}

function describeBuffer(buffer: ArrayBuffer, bytes: ByteWriter): BuiltIn | undefined {
  if (buffer.detached) return undefined;
  const size = bufferSize(buffer);
  const start = bytes.add({ buffer, offset: 0, size });
  return { kind: "buffer", parts: buffer.resizable ? [start, size, buffer.maxByteLength] : [start, size] };
}

/** The tag only picks the brand check to try, since a failed check is slow and a tag can lie. */
export function describeBuiltIn(value: object, bytes: ByteWriter): BuiltIn | undefined {
  const tag: string = apply(toString, value, []);
  const parts: unknown[] = [];
  const gives = (method: unknown, args: unknown[]): boolean =>
    passes(() => {
      const part: unknown = apply(method as () => unknown, value, args);
      if (part !== undefined) parts[0] = part;
    }, value);
  const addItem = (item: unknown): void => void (parts[parts.length] = item);
  const addEntry = (item: unknown, key: unknown): void => {
    addItem(key);
    addItem(item);
  };

  if (tag === "[object Date]" && gives(getTime, [])) return { kind: "date", parts };
  if (tag === "[object Map]" && gives(mapForEach, [addEntry])) return { kind: "map", parts };
  if (tag === "[object Set]" && gives(setForEach, [addItem])) return { kind: "set", parts };
  if (unboxers[tag] && gives(unboxers[tag], [])) return { kind: "boxed", parts };
  if (tag === "[object Error]") return describeError(value as Error);
  if (tag === "[object ArrayBuffer]" && passes(bufferSize, value)) return describeBuffer(value as ArrayBuffer, bytes);
  if (tag === "[object RegExp]") return { kind: "regexp", parts: [(value as RegExp).source, (value as RegExp).flags] };
  return undefined;
}

export function refusalOf(value: object): string {
  const tag: string = apply(toString, value, []);
  if (tag === "[object ArrayBuffer]") return "An ArrayBuffer is detached and could not be cloned.";
  if (exec(/(?:Generator|Iterator|Iterator Helper|Module|Symbol)\]$/, tag)) return `${tag} could not be cloned.`;

  const prototype = getPrototypeOf(value) as { constructor?: { name?: unknown } } | null;
  const declared = prototype?.constructor?.name;
  const name = typeof declared === "string" && declared !== "" ? declared : "Object";
  return exec(/ (?:Promise|Weak(?:Map|Set|Ref)|FinalizationRegistry|Intl\..+|WebAssembly\..+|\w+GlobalScope)\]$/, tag)
    ? `#<${name}> could not be cloned.`
    : `Could not serialize object of type "${name}". This type does not support serialization.`;
}

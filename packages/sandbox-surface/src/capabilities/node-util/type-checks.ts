// `util.types`. Where the language offers a brand check it is used, so that a forged prototype fools nothing.
import { isArrayBuffer, isSharedArrayBuffer } from "../../idl/bytes.ts";
import { isObject, proxyParts } from "../../kernel/kernel.ts";
import { typedArrayName } from "../node-buffer/bounds.ts";
import { heldKeys, keyObjects } from "../crypto/registry.ts";

type Check = (value: unknown) => boolean;

const { toString } = Object.prototype;

function branded(prototype: object, member: string): Check {
  const { get, value: method } = Object.getOwnPropertyDescriptor(prototype, member)!;
  return (value) => {
    if (!isObject(value) || value === prototype) return false;
    try {
      Reflect.apply(get ?? method, value, []);
      return true;
    } catch {
      return false;
    }
  };
}

function tagged(...tags: string[]): Check {
  return (value) => isObject(value) && tags.includes(toString.call(value).slice("[object ".length, -1));
}

const typed =
  (name: string): Check =>
  (value) =>
    typedArrayName(value) === name;

export { isArrayBuffer, isSharedArrayBuffer };
export const isAnyArrayBuffer: Check = (value) => isArrayBuffer(value) || isSharedArrayBuffer(value);
export const isArrayBufferView: Check = (value) => ArrayBuffer.isView(value);
export const isTypedArray: Check = (value) => typedArrayName(value) !== undefined;
export const isDataView: Check = (value) => ArrayBuffer.isView(value) && !isTypedArray(value);
export const isBigInt64Array = typed("BigInt64Array");
export const isBigUint64Array = typed("BigUint64Array");
export const isFloat16Array = typed("Float16Array");
export const isFloat32Array = typed("Float32Array");
export const isFloat64Array = typed("Float64Array");
export const isInt8Array = typed("Int8Array");
export const isInt16Array = typed("Int16Array");
export const isInt32Array = typed("Int32Array");
export const isUint8Array = typed("Uint8Array");
export const isUint8ClampedArray = typed("Uint8ClampedArray");
export const isUint16Array = typed("Uint16Array");
export const isUint32Array = typed("Uint32Array");

export const isMap = branded(Map.prototype, "size");
export const isSet = branded(Set.prototype, "size");
export const isWeakMap = branded(WeakMap.prototype, "has");
export const isWeakSet = branded(WeakSet.prototype, "has");
export const isDate = branded(Date.prototype, "getTime");
export const isRegExp = branded(RegExp.prototype, "source");
export const isBigIntObject = branded(BigInt.prototype, "valueOf");
export const isBooleanObject = branded(Boolean.prototype, "valueOf");
export const isNumberObject = branded(Number.prototype, "valueOf");
export const isStringObject = branded(String.prototype, "valueOf");
export const isSymbolObject = branded(Symbol.prototype, "valueOf");
export const isBoxedPrimitive: Check = (value) =>
  [isNumberObject, isStringObject, isBooleanObject, isBigIntObject, isSymbolObject].some((check) => check(value));

export const isArgumentsObject = tagged("Arguments");
export const isAsyncFunction = tagged("AsyncFunction", "AsyncGeneratorFunction");
export const isGeneratorFunction = tagged("GeneratorFunction", "AsyncGeneratorFunction");
export const isGeneratorObject = tagged("Generator", "AsyncGenerator");
export const isMapIterator = tagged("Map Iterator");
export const isSetIterator = tagged("Set Iterator");
export const isModuleNamespaceObject = tagged("Module");
export const isNativeError: Check = Reflect.get(Error, "isError") ?? tagged("Error");
export const isPromise: Check = (value) => value instanceof Promise;
/** Only native code can make an external value, and a sandbox has none. */
export const isExternal: Check = () => false;

export function isCryptoKey(value: unknown): boolean {
  return heldKeys.has(value as object);
}

export function isKeyObject(value: unknown): boolean {
  return keyObjects.has(value as object);
}

export const isProxy: Check = (value) => proxyParts(value) !== undefined;

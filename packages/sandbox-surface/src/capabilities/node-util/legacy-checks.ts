// The checks that Node has since removed, and that workerd keeps at the reference's compatibility date.
import defer * as buffers from "../node-buffer/buffer.ts";
import { isNativeError } from "./type-checks.ts";

export const isArray = (value: unknown): boolean => Array.isArray(value);
export const isBoolean = (value: unknown): boolean => typeof value === "boolean";
export const isBuffer = (value: unknown): boolean => buffers.Buffer.isBuffer(value);
export const isDate = (value: unknown): boolean => value instanceof Date;
export const isError = (value: unknown): boolean => isNativeError(value);
export const isFunction = (value: unknown): boolean => typeof value === "function";
export const isNull = (value: unknown): boolean => value === null;
export const isNullOrUndefined = (value: unknown): boolean => value == null;
export const isNumber = (value: unknown): boolean => typeof value === "number";
export const isObject = (value: unknown): boolean => typeof value === "object" && value !== null;
export const isPrimitive = (value: unknown): boolean => Object(value) !== value;
export const isRegExp = (value: unknown): boolean => value instanceof RegExp;
export const isString = (value: unknown): boolean => typeof value === "string";
export const isSymbol = (value: unknown): boolean => typeof value === "symbol";
export const isUndefined = (value: unknown): boolean => value === undefined;

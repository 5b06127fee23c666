// The coded errors of the node: modules, worded and shaped as workerd's.
import defer * as inspection from "../node-util/inspect.ts";

export type CodedError = Error & { code: string };

function toString(this: CodedError): string {
  return `${this.name} [${this.code}]: ${this.message}`;
}

export function codedError(code: string, message: string, Class: new (message: string) => Error = Error): CodedError {
  const error = Object.assign(new Class(message), { code, name: Class.name });
  return Object.defineProperty(error, "toString", { value: toString, writable: true, configurable: true });
}

export function show(value: unknown, options?: object): string {
  return inspection.inspect(value, options);
}

function listOf(items: readonly string[]): string {
  return items.length > 2 ? `${items.slice(0, -1).join(", ")}, or ${items.at(-1)}` : items.join(" or ");
}

function describeExpected(expected: readonly string[]): string {
  const isType = (name: string): boolean => /^(string|number|boolean|bigint|symbol|[fF]unction|[oO]bject)$/.test(name);
  const classes = expected.filter((name) => !isType(name) && /^[A-Z][A-Za-z0-9]*$/.test(name));
  const others = expected.filter((name) => !isType(name) && !classes.includes(name));
  let types = expected.filter(isType).map((name) => name.toLowerCase());
  if (classes.length > 0 && types.includes("object")) {
    types = types.filter((name) => name !== "object");
    classes.push("Object");
  }
  const article = others.length > 1 ? "one of " : others[0] === others[0]?.toLowerCase() ? "" : "an ";
  const parts = [
    types.length > 0 && `${types.length > 1 ? "one of" : "of"} type ${listOf(types)}`,
    classes.length > 0 && `an instance of ${listOf(classes)}`,
    others.length > 0 && article + listOf(others),
  ];
  return parts.filter(Boolean).join(" or ");
}

export function describeReceived(value: unknown): string {
  if (value == null) return `${value}`;
  if (typeof value === "function" && value.name) return `function ${value.name}`;
  if (typeof value === "object") {
    return value.constructor?.name ? `an instance of ${value.constructor.name}` : show(value, { depth: -1 });
  }
  const shown = show(value);
  return `type ${typeof value} (${shown.length > 25 ? `${shown.slice(0, 25)}...` : shown})`;
}

const roleOf = (name: string): string => (name.includes(".") ? "property" : "argument");

export function invalidType(name: string, expected: string | readonly string[], value: unknown): CodedError {
  const subject = name.endsWith(" argument") ? name : `"${name}" ${roleOf(name)}`;
  const message = `The ${subject} must be ${describeExpected([expected].flat())}. Received ${describeReceived(value)}`;
  return codedError("ERR_INVALID_ARG_TYPE", message, TypeError);
}

export function invalidValue(
  name: string,
  value: unknown,
  reason = "is invalid",
  Class: ErrorConstructor = TypeError,
): CodedError {
  return codedError("ERR_INVALID_ARG_VALUE", `The ${roleOf(name)} '${name}' ${reason}. Received ${show(value)}`, Class);
}

export function outOfRange(name: string, range: string, value: unknown): CodedError {
  const isHuge = (typeof value === "bigint" || Number.isInteger(value)) && Math.abs(Number(value)) > 2 ** 32;
  const received = isHuge ? show(value).replace(/\B(?=(\d{3})+n?$)/g, "_") : show(value);
  const error = new RangeError(`The value of "${name}" is out of range. It must be ${range}. Received ${received}`);
  return Object.assign(error, { code: "ERR_OUT_OF_RANGE", name: "RangeError" });
}

export function missingArguments(...names: string[]): CodedError {
  const subject = `${names.map((name) => `"${name}"`).join(" and ")} argument${names.length > 1 ? "s" : ""}`;
  return codedError("ERR_MISSING_ARGS", `The ${subject} must be specified`, TypeError);
}

/** One of workerd's own exports that does nothing but throw. */
export function notImplemented(name: string): () => never {
  return function () {
    throw codedError("ERR_METHOD_NOT_IMPLEMENTED", `The ${name} method is not implemented`);
  };
}

/** The error of workerd's native code behind a node: module, for the argument at `position`. */
export function nativeTypeError(owner: string, method: string, position: number, type: string): TypeError {
  return new TypeError(`Failed to execute '${method}' on '${owner}': parameter ${position} is not of type '${type}'.`);
}

export class AbortError extends Error {
  readonly code = "ABORT_ERR";
  override readonly name = "AbortError";

  constructor(options?: ErrorOptions) {
    super("The operation was aborted", options);
  }
}

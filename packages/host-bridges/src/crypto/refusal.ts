type WebCryptoError = "DataError" | "InvalidAccessError" | "NotSupportedError" | "OperationError" | "SyntaxError";

export function refuse(name: WebCryptoError, message: string): never {
  throw new DOMException(message, name);
}

export function required<Value>(value: Value | undefined, member: string, dictionary = "algorithm"): Value {
  if (value === undefined) throw new TypeError(`Missing field "${member}" in "${dictionary}".`);
  return value;
}

/** Runs `work`, and reports its failure in workerd's words rather than OpenSSL's. */
export function orFail<Result>(message: string, work: () => Result, name?: WebCryptoError): Result {
  try {
    return work();
  } catch {
    throw name ? new DOMException(message, name) : new Error(message);
  }
}

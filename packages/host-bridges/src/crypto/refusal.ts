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

/**
 * Some of Node's operations, such as comparing keys of two types, leave an error in OpenSSL's queue, where the next
 * parse of a private key takes it for its own. That may be another run's parse. Failing empties the queue.
 */
export function despiteStaleErrors<Result>(parse: () => Result): Result {
  try {
    return parse();
  } catch {
    return parse();
  }
}

/** Not a `URL`, a `Map` or a promise, whose contents are no keys of their own and so would go unread. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === "[object Object]";
}

/** The words for the first key of `given` that is not known, if there is one. */
export function unknownKey(given: object, known: readonly string[]): string | undefined {
  const key = Object.keys(given).find((candidate) => !known.includes(candidate));
  return key === undefined ? undefined : `unknown key "${key}"; the keys are ${known.join(", ")}`;
}

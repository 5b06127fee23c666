/** Logs through the program's `console` as it is now, which is how workerd's modules reach a run's logs. */
export function print(...args: unknown[]): void {
  const { console } = globalThis as { console?: { log(...args: unknown[]): void } };
  console?.log(...args);
}

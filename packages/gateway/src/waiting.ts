/** The longest delay that a timer takes. The SDK has no way to say "no timeout". */
export const forever = 2 ** 31 - 1;

/** Waits until the promise settles, either way, or the time is up. */
export function waitAtMost(milliseconds: number, promise: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(done, Math.max(milliseconds, 0));
    function done(): void {
      clearTimeout(timer);
      resolve();
    }
    promise.then(done, done);
  });
}

/** Stops waiting when the signal aborts. The work goes on, since others may be waiting for it too. */
export function unlessAborted<T>(signal: AbortSignal, promise: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort, { once: true });
    void promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

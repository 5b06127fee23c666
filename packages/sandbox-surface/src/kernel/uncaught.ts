type Observer = ((reason: unknown) => void) | undefined;

/** Set once the program listens on the global object. Until then nobody can hear of a failure. */
export const observers: { error: Observer; rejection: Observer } = { error: undefined, rejection: undefined };

/** Runs a callback that has no caller to throw to. */
export function runDetached(callback: () => void): void {
  try {
    callback();
  } catch (error) {
    observers.error?.(error);
  }
}

/** Set once the program listens on the global object. Until then nobody can hear of a rejection. */
export const observers: { rejection: ((reason: unknown) => void) | undefined } = { rejection: undefined };

/** Runs a callback that has no caller to throw to. workerd only writes such an error to its own log. */
export function runDetached(callback: () => void): void {
  try {
    callback();
  } catch {}
}

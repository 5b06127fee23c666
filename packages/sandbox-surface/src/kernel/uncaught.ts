export const observers: {
  /** Set once the program listens on the global object. Until then nobody can hear of a rejection. */
  rejection: ((reason: unknown) => void) | undefined;
  /** Set once the program has files to hand back. */
  end: (() => void) | undefined;
} = { rejection: undefined, end: undefined };

/** Runs a callback that has no caller to throw to. workerd only writes such an error to its own log. */
export function runDetached(callback: () => void): void {
  try {
    callback();
  } catch {}
}

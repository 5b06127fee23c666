import type { TimersBridge } from "@isomode/sandbox-surface";

/** Node fires a longer timeout at once. The guest sets the alarm again when it rings early. */
const LONGEST_TIMEOUT = 2 ** 31 - 1;

export function createTimersBridge(): TimersBridge {
  let cancel: (() => void) | undefined;
  return {
    alarm(milliseconds) {
      if (typeof milliseconds !== "number") throw new TypeError("An alarm's delay must be a number.");
      cancel?.();
      return new Promise((resolve) => {
        const ring = (): void => resolve(undefined);
        const timeout = milliseconds > 0 ? setTimeout(ring, Math.min(milliseconds, LONGEST_TIMEOUT)) : undefined;
        const immediate = timeout ? undefined : setImmediate(ring);
        cancel = () => {
          clearTimeout(timeout);
          clearImmediate(immediate);
          ring();
        };
      });
    },
    close: () => cancel?.(),
  };
}

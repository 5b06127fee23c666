/** What every timer and queued microtask goes through. `node:async_hooks` replaces it, to carry its context along. */
export const scheduling = { bind: (callback: () => void): (() => void) => callback };

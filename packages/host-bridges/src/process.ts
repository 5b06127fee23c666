import type { ProcessBridge } from "@isomode/sandbox-surface";

/** `end` must end the run with `message` as its error. Until the engine stops it, the program sees a thrown error. */
export function createProcessBridge(end: (message: string) => void): ProcessBridge {
  return {
    exit(message) {
      if (typeof message !== "string") throw new TypeError("An exit's message must be a string.");
      end(message);
    },
    close() {},
  };
}

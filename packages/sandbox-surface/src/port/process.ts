import type { Bridge } from "./port.ts";

export interface ProcessBridge extends Bridge {
  /** The program called `process.exit()`. The host ends the run with this message as its error. */
  exit(message: string): void;
}

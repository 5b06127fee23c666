import type { Bridge } from "./port.ts";

/** One alarm. The guest keeps the queue of timers, and so their order and their number. */
export interface TimersBridge extends Bridge {
  /** Resolves in a later task, after `milliseconds`. An alarm that is still pending resolves at once. */
  alarm(milliseconds: number): Promise<undefined>;
}

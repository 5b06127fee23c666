/** The cells of the memory that a runner shares with its watchdog thread. */
export const Cell = {
  /** The most resident memory that the process may have, in MB; 0 while it holds no run. */
  cap: 0,
  /** 1 while the watchdog sleeps and must be woken. */
  asleep: 1,
} as const;

export interface WatchdogData {
  readonly cells: Int32Array;
  readonly parent: number;
}

export function residentMegabytes(): number {
  return Math.ceil(process.memoryUsage.rss() / (1024 * 1024));
}

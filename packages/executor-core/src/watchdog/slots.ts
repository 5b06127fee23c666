// The memory that a watchdog thread shares with whoever started it: a flag, then a slot for each process.

/** 1 while the thread sleeps and must be woken. */
export const asleepCell = 0;
/** How many slots have ever been used. */
export const usedCell = 1;

export const Field = {
  /** 0 for a free slot. */
  pid: 0,
  /** An open descriptor of the process's `/proc/<pid>/statm`, or `ownProcess`. */
  descriptor: 1,
  /** The most resident memory that it may have, in MB; 0 while it holds no run. */
  cap: 2,
  /** 1 once the thread has killed it. */
  killed: 3,
} as const;

export const ownProcess = -1;
const fields = 4;

export const cellOf = (slot: number, field: number): number => 2 + slot * fields + field;

// A thread that no program can occupy. While the runner holds a run, it guards memory and watches the parent.
import { writeSync } from "node:fs";
import { workerData } from "node:worker_threads";
import { memoryCapNotice } from "../protocol/failure.ts";
import { Cell, residentMegabytes, type WatchdogData } from "./watchdog-state.ts";

const { cells, parent } = workerData as WatchdogData;
const interval = 10;
/** Waking this thread costs a run time, so it stays awake through a pause of this many looks. */
const looksBeforeSleep = 100;

function isOrphan(): boolean {
  if (process.platform !== "win32") return process.ppid !== parent;
  try {
    return !process.kill(parent, 0);
  } catch {
    return true;
  }
}

for (let idleLooks = 0; !isOrphan();) {
  const cap = Atomics.load(cells, Cell.cap);
  if (cap > 0 && residentMegabytes() > cap && Atomics.load(cells, Cell.cap) === cap) {
    try {
      writeSync(2, `${memoryCapNotice}\n`);
    } catch {
      // The host is gone too.
    }
    break;
  }
  idleLooks = cap > 0 ? 0 : idleLooks + 1;
  if (idleLooks < looksBeforeSleep) {
    Atomics.wait(cells, Cell.asleep, 0, interval);
  } else {
    Atomics.store(cells, Cell.asleep, 1);
    Atomics.wait(cells, Cell.cap, 0);
    Atomics.store(cells, Cell.asleep, 0);
    idleLooks = 0;
  }
}
process.kill(process.pid, "SIGKILL");

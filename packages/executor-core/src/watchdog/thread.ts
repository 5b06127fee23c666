// A thread that no program can occupy. It kills a runner that holds more real memory than its runs may.
// One in the host watches all its runners, where it can. Otherwise each runner has its own.
import { writeSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import { memoryCapNotice } from "../protocol/failure.ts";
import { residentSize } from "./resident.ts";
import { asleepCell, cellOf, Field, ownProcess, usedCell } from "./slots.ts";

const cells = workerData as Int32Array;
const interval = 10;
/** Waking this thread costs a run time, so it stays awake through a pause of this many looks. */
const looksBeforeSleep = 100;
const standardError = 2;

const field = (slot: number, name: keyof typeof Field): number => Atomics.load(cells, cellOf(slot, Field[name]));

/** Gives false when the host's end has closed. Even a write of nothing finds that out. */
function tellHost(text: string): boolean {
  try {
    writeSync(standardError, text);
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EAGAIN";
  }
}

/** Gives whether the process holds a run. */
function look(slot: number): boolean {
  const [pid, descriptor, cap] = [field(slot, "pid"), field(slot, "descriptor"), field(slot, "cap")];
  if (pid === 0 || cap === 0) return false;
  try {
    const isOver = residentSize(descriptor === ownProcess ? undefined : descriptor) > cap;
    // The slot may have changed hands while it was read.
    const mustGo = isOver && field(slot, "cap") === cap && field(slot, "pid") === pid;
    if (mustGo) Atomics.store(cells, cellOf(slot, Field.killed), 1);
    const isOrphan = pid === process.pid && !tellHost(mustGo ? `${memoryCapNotice}\n` : "");
    if (mustGo || isOrphan) process.kill(pid, "SIGKILL");
  } catch {
    // It has just ended.
  }
  return true;
}

parentPort?.postMessage("loaded");
for (let idleLooks = 0; ;) {
  // Said before the look, so that a run which starts after the look finds the flag set.
  if (++idleLooks > looksBeforeSleep) Atomics.store(cells, asleepCell, 1);
  for (let slot = 0; slot < Atomics.load(cells, usedCell); slot++) if (look(slot)) idleLooks = 0;
  if (idleLooks > looksBeforeSleep) {
    Atomics.wait(cells, asleepCell, 1);
    idleLooks = 0;
  }
  Atomics.store(cells, asleepCell, 0);
  Atomics.wait(cells, asleepCell, 0, interval);
}

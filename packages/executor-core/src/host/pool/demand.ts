// How many more runners the waiting runs call for. A runner costs as much CPU to start as fifty runs do, so more
// runners than cores help only while some merely wait.
import { availableParallelism } from "node:os";
import type { Tenant } from "./tenant.ts";

export const realCores: number = availableParallelism();
export const cores: number = Math.max(realCores, 2);

/** Runners that are kept turning runs over at first, on a machine with more cores than this. */
const fewRunners = 4;
/** Milliseconds of waiting after which every core is used. */
const longWait = 100;
/** A tenant's runs share one runner until this many have waited long, since that runner makes their isolates in turn. */
const longQueue = 32;
/** Each run that is seen to wait on something slow speaks for this many in the queue. */
const evidenceReach = 16;

export interface Demand {
  /** Runners that would each be given a run at once. */
  readonly runners: number;
  /** Whether that is because its runs hold their places for long, as the next ones of their kind will too. */
  readonly lasting: boolean;
}

export function demandOf(tenant: Tenant, now: number): Demand {
  const { capacity, waiting } = tenant;
  // Thousands of tenants may be waiting for their first.
  if (tenant.runners.size === 0 && waiting === 1) return { runners: 1, lasting: false };
  let [turning, freePlaces, slowRuns] = [0, 0, 0];
  for (const runner of tenant.runners) {
    const { blocked, slow } = runner.paces(now);
    const free = capacity - runner.taken;
    // One that is full, mostly of runs that wait, will not be free soon.
    if (free > 0 || (blocked + slow) * 2 <= capacity) turning++;
    freePlaces += free;
    slowRuns += slow;
  }
  const isLate = now - tenant.oldestArrival > longWait;
  const shares = tenant.name !== undefined && capacity > 1;
  const wantedTurning = isLate ? cores : Math.min(cores, fewRunners);
  const forQuickRuns = shares
    ? (isLate && waiting >= longQueue ? Math.min(cores, Math.ceil(waiting / longQueue) + 1) : 1) - turning
    : Math.min(wantedTurning - turning, Math.ceil(waiting / capacity));
  const mostlySlow = slowRuns * 2 > tenant.running;
  const forSlowRuns = mostlySlow ? Math.ceil(Math.min(waiting - freePlaces, slowRuns * evidenceReach) / capacity) : 0;
  return { runners: Math.max(forQuickRuns, forSlowRuns, 0), lasting: forSlowRuns > 0 };
}

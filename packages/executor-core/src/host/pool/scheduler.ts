import { cores, demandOf, realCores } from "./demand.ts";
import { type Fleet, neutralContext } from "./fleet.ts";
import type { PoolSettings } from "./pool-options.ts";
import type { Queue } from "./queue.ts";
import type { Runner } from "./runner.ts";
import type { Tenant } from "./tenant.ts";

/** Starting a process holds up the host for a few milliseconds, so one look starts no more than this. */
const startsAtOneLook = 4;
const smallBurst = 8 * cores;
/** A busy runner serves its tenant this long before another may take its place, or a full pool would only start runners. */
const leastTenure = 500;
/** Milliseconds between two looks while the pool grows with nobody waiting. */
const quietInterval = 25;

/** Decides which runner takes which run, when the pool grows, and whose runner makes way when it cannot. */
export class Scheduler {
  readonly #settings: PoolSettings;
  readonly #queue: Queue;
  readonly #fleet: Fleet;
  /** Runners that were told to make way, and count against `maxRunners` until their runs are over. */
  readonly #yielding = new Set<Runner>();
  /** Runners that are wanted and cannot be started, and the tenant with the fewest among those that want them. */
  #shortage: { runners: number; readonly poorest: Tenant } | undefined;
  /** How many runners the latest burst of slow runs without a tenant could have used. The next will likely be alike. */
  #expected = 0;
  /** The most runs without a tenant that were under way or waiting since the queue was last empty. */
  #burst = 0;
  #isLookDue = false;

  constructor(settings: PoolSettings, queue: Queue, fleet: Fleet) {
    this.#settings = settings;
    this.#queue = queue;
    this.#fleet = fleet;
  }

  /** A tenant's own runners come before fresh ones, and the oldest before the others, so that those fall idle and end. */
  assign(): void {
    if (this.#shortage) this.#makeWay();
    let fresh: Runner[] | undefined;
    for (const runner of this.#fleet.runners) {
      if (!runner.available) continue;
      if (!runner.tenant) (fresh ??= []).push(runner);
      else if (this.#queue.mayStart(runner.tenant, runner)) this.#start(runner.tenant, runner);
    }
    for (const runner of fresh ?? []) {
      const tenant = runner.available && !runner.tenant && this.#neediest(runner);
      if (tenant) this.#start(tenant, runner);
    }
  }

  /** Starts up to `most` of the runners that are called for. */
  grow(most: number = startsAtOneLook): void {
    const { serving, belowMinimum } = this.#fleet;
    const { mostRunners } = this.#queue;
    for (const runner of this.#yielding) if (runner.load === 0) this.#yielding.delete(runner);
    const allowed = Math.max(mostRunners - serving.length - this.#yielding.size, 0);
    const { wanted, poorest } = this.#demand();
    const fresh = serving.filter((runner) => !runner.tenant).length;
    const forQueue = Math.min(wanted - fresh, allowed);
    const unmet = wanted - fresh - allowed;
    this.#shortage = poorest && unmet > 0 ? { runners: unmet, poorest } : undefined;

    const anonymous = serving.filter((runner) => runner.tenant?.name === undefined).length;
    const forNextBurst = Math.min(this.#expected - anonymous, allowed);
    if (forNextBurst <= 0) this.#expected = 0;
    else this.#lookAgainSoon();

    // Starts compete for the cores, so a small burst is served soonest by a few at a time. A large one gets
    // more at once, but not many: they would starve the host, whose timers are the runs' deadlines.
    const shortfall = Math.max(forQueue, forNextBurst);
    const starting = serving.filter((runner) => runner.starting).length;
    const atOnce = shortfall + starting > smallBurst ? 2 * cores : cores;
    const count = Math.max(Math.min(shortfall, atOnce - starting, most), Math.min(belowMinimum, allowed));
    if (count > 0) this.#fleet.start(count);
  }

  #start(tenant: Tenant, runner: Runner): void {
    if (!runner.tenant && tenant.name !== undefined) this.#fleet.watchIdle();
    const run = this.#queue.take(tenant, runner);
    run.start(runner.admit(run, tenant, this.#queue.running + this.#queue.waiting < realCores));
  }

  /** Nested runs first, then the tenant with the fewest runners, then the one whose turn it is. */
  #neediest(fresh: Runner): Tenant | undefined {
    const now = performance.now();
    let best: Tenant | undefined;
    for (const tenant of this.#queue.turns) {
      const isBetter = !best || (tenant.depth - best.depth || best.runners.size - tenant.runners.size) > 0;
      if (!isBetter || !this.#queue.mayStart(tenant, fresh)) continue;
      // A runner that a tenant takes is lost to the others, so one whose own will soon have room waits for that.
      if (tenant.name === undefined || tenant.capacity === 1 || demandOf(tenant, now).runners > 0) best = tenant;
    }
    return best;
  }

  #demand(): { wanted: number; poorest: Tenant | undefined } {
    const now = performance.now();
    let wanted = 0;
    let poorest: Tenant | undefined;
    if (this.#queue.waiting === 0) this.#burst = 0;
    for (const tenant of this.#queue.turns) {
      if (tenant.name === undefined) this.#burst = Math.max(this.#burst, tenant.running + tenant.waiting);
      const { runners, lasting } = demandOf(tenant, now);
      if (runners === 0) continue;
      wanted += runners;
      if (!poorest || tenant.runners.size < poorest.runners.size) poorest = tenant;
      if (!lasting || tenant.name !== undefined) continue;
      // Some of the burst has ended by the time that the rest is seen to be slow.
      const usable = Math.min(Math.ceil(this.#burst / tenant.capacity), 2 * (tenant.runners.size + runners));
      this.#expected = Math.min(Math.max(this.#expected, usable), this.#settings.maxRunners);
    }
    return { wanted, poorest };
  }

  /** Ends runners of other tenants: those that nobody is using, and failing that one of a tenant that has more. */
  #makeWay(): void {
    const shortage = this.#shortage as { runners: number; poorest: Tenant };
    const { poorest } = shortage;
    // Retiring a runner calls `assign`. The next look finds what is still short.
    this.#shortage = undefined;
    if (poorest.waiting === 0) return;
    const others = [...this.#fleet.runners]
      .filter((runner) => runner.available && runner.tenant && runner.tenant !== poorest)
      .sort((a, b) => a.load - b.load || a.idleSince - b.idleSince);
    for (const runner of others) {
      const { waiting, runners } = runner.tenant as Tenant;
      const isUnused = runner.load === 0 && waiting === 0;
      const isDue =
        (runner.load === 0 || shortage.runners > this.#yielding.size) &&
        performance.now() - runner.claimedAt > leastTenure &&
        (poorest.runners.size === 0 || runners.size > poorest.runners.size + 1);
      if (!runner.available || !(isUnused || isDue)) continue;
      if (runner.load > 0) this.#yielding.add(runner);
      runner.retire("another tenant needed its place");
      if (!isUnused || --shortage.runners === 0) return;
    }
    // None could go now. One may when it next comes free.
    this.#shortage = shortage;
  }

  #lookAgainSoon(): void {
    if (this.#isLookDue) return;
    this.#isLookDue = true;
    const look = (): void => {
      this.#isLookDue = false;
      if (this.#fleet.serving.length > 0) this.grow();
    };
    neutralContext.runInAsyncScope(() => setTimeout(look, quietInterval).unref());
  }
}

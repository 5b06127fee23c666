/** Whether the host refused for one of the run's limits. */
export function isOverLimit(error: unknown): boolean {
  return (error as Error | undefined)?.name === "QuotaExceededError";
}

/** More than any machine has. V8 collects all garbage before it gives up on an allocation. */
const IMPOSSIBLE_BYTES = 2 ** 52;

function collectGarbage(): void {
  try {
    Reflect.construct(ArrayBuffer, [IMPOSSIBLE_BYTES]);
  } catch {}
}

/** The handles that the host holds for objects of the guest's. At the limit, those of unreachable objects are freed. */
export class HostHandles {
  readonly #owners = new Map<number, WeakRef<object>>();
  readonly #reclaim: (handles: number[]) => Promise<void>;
  /** Work that the host has not answered, with the handle that it uses. */
  readonly #underWay = new Map<Promise<unknown>, number>();
  /** The handles that have had work under way since the latest pause began. */
  #atWork = new Set<number>();
  #freed = 0;
  #sweeping: Promise<void> | undefined;

  /** `reclaim` must answer in a later task: until this one ends, a `WeakRef` keeps its target. */
  constructor(reclaim: (handles: number[]) => Promise<void>) {
    this.#reclaim = reclaim;
  }

  track(handle: number, owner: object): void {
    if (typeof WeakRef === "function") this.#owners.set(handle, new WeakRef(owner));
  }

  /** For a handle that its owner has released. */
  forget(handle: number): void {
    this.#owners.delete(handle);
    this.#atWork.delete(handle);
    this.#freed++;
  }

  /** Awaits the host's work on a handle. That keeps its owner reachable, so a sweep must not take it for held. */
  async during<Result>(handle: number, work: Promise<Result>): Promise<Result> {
    this.#underWay.set(work, handle);
    this.#atWork.add(handle);
    try {
      return await work;
    } finally {
      this.#underWay.delete(work);
    }
  }

  /** Runs `open` again for as long as it meets the limit and room is being made. */
  async withRoom<Result>(open: () => Result | Promise<Result>): Promise<Result> {
    for (;;) {
      const freedBefore = this.#freed;
      try {
        return await open();
      } catch (error) {
        if (!isOverLimit(error)) throw error;
        if (this.#freed === freedBefore) await (this.#sweeping ??= this.#sweep());
        if (this.#freed === freedBefore) throw error;
      }
    }
  }

  /** Ends when room has been made, or when every handle was found to be held and at rest. */
  async #sweep(): Promise<void> {
    const freedBefore = this.#freed;
    const isFull = (): boolean => this.#freed === freedBefore;
    let working: number[];
    await this.#pause([]);
    do {
      working = [...this.#atWork];
      collectGarbage();
      const dropped = [...this.#owners.keys()].filter((handle) => !this.#owners.get(handle)!.deref());
      await this.#pause(dropped);
      for (const handle of dropped) this.forget(handle);
      // A collection is costly, so the next waits until one of these has come to rest.
      while (isFull() && working.length > 0 && working.every((handle) => this.#atWork.has(handle)))
        await this.#pause([]);
    } while (isFull() && working.length > 0);
    this.#sweeping = undefined;
  }

  /** Lets the work that is under way end, and goes on in a later task. */
  async #pause(dropped: number[]): Promise<void> {
    await Promise.allSettled(this.#underWay.keys());
    this.#atWork = new Set(this.#underWay.values());
    await this.#reclaim(dropped);
  }
}

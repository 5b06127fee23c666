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
    this.#freed++;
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

  async #sweep(): Promise<void> {
    await this.#reclaim([]);
    collectGarbage();
    const dropped = [...this.#owners.keys()].filter((handle) => !this.#owners.get(handle)!.deref());
    await this.#reclaim(dropped);
    for (const handle of dropped) this.forget(handle);
    this.#sweeping = undefined;
  }
}

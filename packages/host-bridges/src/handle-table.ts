/** What a run holds on the host, under numbers that its guest can keep, up to a limit. */
export class HandleTable<Held> {
  readonly #entries = new Map<number, { readonly held: Held; readonly weight: number }>();
  /** What `evict` may take, least recently used first. */
  readonly #evictable = new Set<number>();
  readonly #noun: string;
  readonly #limit: number;
  #weight = 0;
  #lastHandle = 0;
  #hasEvicted = false;

  /** `noun` is plural, for error messages. */
  constructor(noun: string, limit: number) {
    this.#noun = noun;
    this.#limit = limit;
  }

  requireRoom(weight = 1): void {
    if (this.#weight + weight > this.#limit) throw this.#overLimit();
  }

  add(held: Held, weight = 1): number {
    this.requireRoom(weight);
    // What a program opens first it tends to keep, so half of the table is never evicted.
    const isKept = this.#entries.size - this.#evictable.size < Math.floor(this.#limit / 2);
    this.#weight += weight;
    this.#entries.set(++this.#lastHandle, { held, weight });
    if (!isKept) this.#evictable.add(this.#lastHandle);
    return this.#lastHandle;
  }

  get(handle: number): Held {
    const entry = this.#entries.get(handle);
    if (!entry) {
      throw this.#hasEvicted ? this.#overLimit() : new TypeError(`The handle is not one of this run's ${this.#noun}.`);
    }
    if (this.#evictable.delete(handle)) this.#evictable.add(handle);
    return entry.held;
  }

  /** Frees a handle and gives what it held, if anything. */
  remove(handle: number): Held | undefined {
    const entry = this.#entries.get(handle);
    this.#entries.delete(handle);
    this.#evictable.delete(handle);
    this.#weight -= entry?.weight ?? 0;
    return entry?.held;
  }

  /** Frees the handle likeliest to have been dropped. A program that still uses it meets the limit then. */
  evict(): void {
    const [stalest] = this.#evictable;
    if (stalest === undefined) return;
    this.#hasEvicted = true;
    this.remove(stalest);
  }

  /** Frees every handle and gives what they held. */
  clear(): Held[] {
    const all = Array.from(this.#entries.values(), ({ held }) => held);
    this.#entries.clear();
    this.#evictable.clear();
    this.#weight = 0;
    return all;
  }

  #overLimit(): DOMException {
    return new DOMException(`Too many ${this.#noun}: a program may hold ${this.#limit} at once.`, "QuotaExceededError");
  }
}

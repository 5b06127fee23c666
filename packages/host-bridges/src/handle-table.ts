/** What a run holds on the host, under numbers that its guest can keep, up to a limit. */
export class HandleTable<Held> {
  readonly #entries = new Map<number, { readonly held: Held; readonly weight: number }>();
  readonly #noun: string;
  readonly #limit: number;
  #weight = 0;
  #lastHandle = 0;

  /** `noun` is plural, for error messages. */
  constructor(noun: string, limit: number) {
    this.#noun = noun;
    this.#limit = limit;
  }

  add(held: Held, weight = 1): number {
    if (this.#weight + weight > this.#limit) {
      throw new RangeError(`Too many ${this.#noun}: a program may hold ${this.#limit} at once.`);
    }
    this.#weight += weight;
    this.#entries.set(++this.#lastHandle, { held, weight });
    return this.#lastHandle;
  }

  get(handle: number): Held {
    const entry = this.#entries.get(handle);
    if (!entry) throw new TypeError(`The handle is not one of this run's ${this.#noun}.`);
    return entry.held;
  }

  /** Frees a handle and gives what it held, if anything. */
  remove(handle: number): Held | undefined {
    const entry = this.#entries.get(handle);
    this.#entries.delete(handle);
    this.#weight -= entry?.weight ?? 0;
    return entry?.held;
  }

  /** Frees every handle and gives what they held. */
  clear(): Held[] {
    const all = Array.from(this.#entries.values(), ({ held }) => held);
    this.#entries.clear();
    this.#weight = 0;
    return all;
  }
}

/** Runs work one piece at a time for each key, in the order given. It holds nothing for a key that is idle. */
export class Queue {
  readonly #last = new Map<string, Promise<unknown>>();

  run<Result>(work: () => Result | Promise<Result>, key = ""): Promise<Result> {
    const done = (this.#last.get(key) ?? Promise.resolve()).then(work);
    const forget = (): boolean => this.#last.get(key) === last && this.#last.delete(key);
    const last: Promise<unknown> = done.then(forget, forget);
    this.#last.set(key, last);
    return done;
  }

  get isIdle(): boolean {
    return this.#last.size === 0;
  }

  /** Resolves once nothing is queued, including whatever joins meanwhile. */
  async drained(): Promise<void> {
    while (!this.isIdle) await Promise.all(this.#last.values());
  }
}

/** A timer that can stand still. It acts one turn of the loop late: if the host was blocked, an answer may be waiting unread. */
export class Deadline {
  #timer: NodeJS.Timeout | undefined;
  #act: (() => void) | undefined;
  #left = 0;
  #since = 0;
  #pauses = 0;

  /** Replaces what was set before. */
  set(delay: number, act: () => void): void {
    this.clear();
    this.#act = act;
    this.#left = delay;
    if (this.#pauses === 0) this.#run();
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#timer = this.#act = undefined;
  }

  /** Stands still until every function that this has given has been called. */
  pause(): () => void {
    if (this.#pauses++ === 0 && this.#timer) {
      this.#left -= performance.now() - this.#since;
      // Whoever waits for the run must still be kept alive by it.
      clearTimeout(this.#timer);
      this.#timer = setInterval(() => {}, 2 ** 30);
    }
    return () => {
      if (--this.#pauses === 0 && this.#act) this.#run();
    };
  }

  #run(): void {
    clearTimeout(this.#timer);
    this.#since = performance.now();
    const timer = setTimeout(() => setImmediate(() => this.#timer === timer && this.#act?.()), Math.max(this.#left, 0));
    this.#timer = timer;
  }
}

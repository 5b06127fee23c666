/**
 * Runs one run's costly operations in turn. They finish in the order they began, as on workerd, and a run never
 * occupies more than one thread of the pool that it shares.
 */
export class JobQueue {
  #tail: Promise<unknown> = Promise.resolve();
  #running = false;
  #closed = false;

  run<Result>(job: () => Result | Promise<Result>): Promise<Result> {
    const result = this.#tail.then(async () => {
      if (this.#closed) throw new Error("The run has ended.");
      this.#running = true;
      try {
        return await job();
      } finally {
        this.#running = false;
      }
    });
    this.#tail = result.catch(() => {});
    return result;
  }

  /** Drops the waiting jobs. OpenSSL cannot be interrupted, so if one is running this gives the promise of its end. */
  close(): Promise<unknown> | undefined {
    this.#closed = true;
    return this.#running ? this.#tail : undefined;
  }
}

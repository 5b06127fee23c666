import type { DatabaseSync } from "node:sqlite";
import { setTimeout } from "node:timers/promises";
import { explain, isBusy, stateError } from "./sqlite-errors.ts";
import { LOCK_PATIENCE } from "./state-file.ts";

/**
 * Runs work one transaction at a time, as a Durable Object runs its calls. Each takes the write lock before it
 * reads, so that of two processes that approve a run, only one finds it paused.
 */
export class Transactions {
  readonly #database: DatabaseSync;
  readonly #label: string;
  #last: Promise<unknown> = Promise.resolve();
  #closing: Promise<void> | undefined;

  constructor(database: DatabaseSync, label: string) {
    this.#database = database;
    this.#label = label;
  }

  run<T>(work: () => T | Promise<T>): Promise<T> {
    if (this.#closing) return Promise.reject(stateError(this.#label, "is closed."));
    const done = this.#last.then(() => this.#transact(work));
    this.#last = done.catch(() => {});
    return done;
  }

  /** Lets the calls already made finish. */
  close(): Promise<void> {
    return (this.#closing ??= this.#last.then(() => this.#database.close()));
  }

  async #transact<T>(work: () => T | Promise<T>): Promise<T> {
    try {
      await this.#begin();
      const result = await work();
      this.#database.exec("COMMIT");
      return result;
    } catch (error) {
      this.#rollBack();
      throw explain(error, this.#label);
    }
  }

  // SQLite's own waiting would stall the event loop, and with it a holder of the lock in this same process.
  async #begin(): Promise<void> {
    const deadline = Date.now() + LOCK_PATIENCE;
    for (;;) {
      try {
        return this.#database.exec("BEGIN IMMEDIATE");
      } catch (error) {
        if (!isBusy(error) || Date.now() > deadline) throw error;
        await setTimeout(1 + Math.random() * 10);
      }
    }
  }

  #rollBack(): void {
    try {
      this.#database.exec("ROLLBACK");
    } catch {
      // It never began, or SQLite has already rolled it back.
    }
  }
}

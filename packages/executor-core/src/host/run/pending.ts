import { listNames } from "../../protocol/near-names.ts";

/** Under `assist`, the calls that a run is waiting for, so that its timeout can name them. */
export class PendingCalls {
  readonly #counts = new Map<string, number>();

  async during<Result>(name: string, work: () => Result): Promise<Awaited<Result>> {
    this.#counts.set(name, (this.#counts.get(name) ?? 0) + 1);
    try {
      return await work();
    } finally {
      const left = this.#counts.get(name)! - 1;
      if (left > 0) this.#counts.set(name, left);
      else this.#counts.delete(name);
    }
  }

  explainTimeout(timeout: number): string {
    const names = [...this.#counts].map(([name, count]) => (count > 1 ? `${name} (${count} calls)` : name));
    const lead = `Execution timed out after ${timeout} ms`;
    if (names.length > 0) return `${lead}, with calls pending: ${listNames(names)}. They may still take effect.`;
    return `${lead}, with no call pending. Look for an endless loop, a long timer or a promise that never settles.`;
  }
}

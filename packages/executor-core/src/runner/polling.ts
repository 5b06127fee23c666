/** In milliseconds. */
const patience = 0.15;

/**
 * Waking a sleeping core takes longer than a quick tool does. So while answers come at once, the event loop is kept
 * turning until the next, which costs about as much CPU as going to sleep and waking would.
 */
export class Polling {
  /** Whether no other run needs the core. */
  isAllowed = false;
  #idleSince = 0;
  #isOn = false;

  /** @param work The handling of what the host has sent. */
  after(work: () => void): void {
    const wasQuick = this.isAllowed && this.#isFresh();
    work();
    this.#idleSince = performance.now();
    if (wasQuick && !this.#isOn) this.#poll();
  }

  #isFresh(): boolean {
    return performance.now() - this.#idleSince < patience;
  }

  readonly #poll = (): void => {
    this.#isOn = this.#isFresh();
    if (this.#isOn) setImmediate(this.#poll);
  };
}

/** A socket, as far as the intake steers it. */
export interface Inlet {
  /** Bytes of a message that is still arriving. */
  readonly arriving: number;
  /** Pauses or resumes it, by what the intake now says. */
  steer(): void;
}

const MiB = 1024 * 1024;
/** A message of up to this size never waits for other sockets'. */
const smallMessage = 64 * 1024;
/** While a run's sockets hold less than this, all of them are read. */
const freeBytes = 16 * MiB;

/**
 * What all of one run's sockets have received, and the program has not. A message must be whole before it is handed
 * over, so when that is much, large messages arrive one at a time and the other sockets wait.
 */
export class Intake {
  #arriving = 0;
  #whole = 0;
  /** In order of arrival. */
  readonly #waiting = new Set<Inlet>();
  #favoured: Inlet | undefined;

  mayRead(inlet: Inlet): boolean {
    const isFree = inlet.arriving <= smallMessage || this.#arriving + this.#whole <= freeBytes;
    if (!isFree && this.#whole <= freeBytes) this.#favoured ??= inlet;
    if (isFree || this.#favoured === inlet) {
      this.#waiting.delete(inlet);
      return true;
    }
    this.#waiting.add(inlet);
    return false;
  }

  /** Takes the change in the bytes that an inlet holds, of a message still arriving and of whole ones. */
  changed(inlet: Inlet, arriving: number, whole: number): void {
    this.#arriving += arriving;
    this.#whole += whole;
    if (inlet.arriving === 0) {
      this.#waiting.delete(inlet);
      if (this.#favoured === inlet) this.#favoured = undefined;
    }
    if (arriving + whole < 0) for (const waiting of this.#waiting) waiting.steer();
  }
}

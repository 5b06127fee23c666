import { availableParallelism } from "node:os";

/** Milliseconds that the loop is kept turning after a message. */
const window = 0.25;
/** After this many vigils in a row for nothing, only one message in `retryInterval` gets one. */
const mostMisses = 2;
const retryInterval = 32;

/**
 * Keeps the event loop turning for a moment when the other side's next message is likely to come at once. In a quick
 * exchange of calls, waking a sleeping core takes longer than the call does. It gives up on a peer that is slow or is
 * waiting for this very core, so it costs next to nothing where it cannot help.
 */
export class Vigil {
  readonly #canHelp = availableParallelism() > 1;
  #until = 0;
  #isTurning = false;
  #misses = 0;
  #skipped = 0;

  /** A message has been sent that the other side will answer. */
  expect(): void {
    if (!this.#canHelp || (this.#misses >= mostMisses && ++this.#skipped % retryInterval !== 0)) return;
    this.#until = performance.now() + window;
    if (!this.#isTurning) setImmediate(this.#turn);
    this.#isTurning = true;
  }

  /** A message has arrived. */
  arrived(): void {
    if (this.#until > 0) this.#misses = performance.now() < this.#until ? 0 : this.#misses + 1;
    this.#until = 0;
  }

  readonly #turn = (): void => {
    this.#isTurning = this.#until > 0 && performance.now() < this.#until;
    if (this.#isTurning) setImmediate(this.#turn);
  };
}

import type { Allowance } from "../allowance.ts";
import type { Download } from "../streams/download.ts";

const MiB = 1024 * 1024;
const largestBody = 2 * MiB;
/** What holding one more chunk costs beyond its bytes. */
const chunkOverhead = 1024;
/** Milliseconds that a new request waits for an old body. */
const patience = 2000;

/**
 * Frees connections by reading their unread bodies into memory. Its room comes back only when the program reads such
 * a body, so one that never does costs the host and the network no more than this once.
 */
export class Spool {
  readonly #buffers: Allowance;
  #room = 64 * MiB;

  constructor(buffers: Allowance) {
    this.#buffers = buffers;
  }

  /** Gives how to let go of the body, telling whether it was read; or `undefined` if it is too large or too slow. */
  async take(download: Download): Promise<((wasRead: boolean) => void) | undefined> {
    let [size, isOver] = [0, false];
    const keep = (bytes: number): boolean => {
      const cost = bytes + chunkOverhead;
      if (isOver || size + cost > largestBody || cost > this.#room || !this.#buffers.fits(cost)) return false;
      this.#buffers.take(cost);
      this.#room -= cost;
      size += cost;
      return true;
    };
    const release = (wasRead: boolean): void => {
      this.#buffers.give(size);
      if (wasRead) this.#room += size;
      size = 0;
    };
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<false>((resolve) => {
      timer = setTimeout(() => {
        this.#room = 0;
        resolve(false);
      }, patience).unref();
    });
    const isWhole = keep(0) && (await Promise.race([download.spool(keep).catch(() => false), late]));
    clearTimeout(timer);
    isOver = true;
    if (!isWhole) release(false);
    return isWhole ? release : undefined;
  }
}

import { guestBytes } from "../bytes.ts";

/** A request's body, which the guest writes no faster than the handler reads. */
export class Upload {
  readonly stream: ReadableStream<Uint8Array>;
  #controller!: ReadableStreamDefaultController<Uint8Array>;
  #open = true;
  /** Ends the write that is waiting for its chunk to be taken. */
  #release: (() => void) | undefined;

  constructor() {
    this.stream = new ReadableStream({
      start: (controller) => void (this.#controller = controller),
      pull: () => this.#release?.(),
      cancel: () => this.#finish(),
    });
  }

  /** Gives whether more is wanted. */
  async write(chunk: unknown): Promise<boolean> {
    if (!this.#open) return false;
    if (this.#release) throw new TypeError("A write to this request is already under way.");
    if (typeof chunk === "string") this.fail(new Error(chunk));
    else if (chunk === undefined) {
      this.#controller.close();
      this.#finish();
    } else {
      const { buffer, byteOffset, length } = guestBytes(chunk);
      await new Promise<void>((resolve) => {
        this.#release = resolve;
        this.#controller.enqueue(new Uint8Array(buffer, byteOffset, length));
      });
      this.#release = undefined;
    }
    return this.#open;
  }

  fail(reason: unknown): void {
    if (this.#open) this.#controller.error(reason);
    this.#finish();
  }

  #finish(): void {
    this.#open = false;
    this.#release?.();
  }
}

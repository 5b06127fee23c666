import type { ByteReadable, ByteWritable } from "@isomode/sandbox-surface";

interface Waiter<Value> {
  resolve(value: Value): void;
  reject(reason: unknown): void;
}

/**
 * Hands bytes from a writer to a reader, and holds none itself. A write settles when the reader asks for more, so an
 * empty one waits until bytes are wanted.
 */
export class BytePipe implements ByteReadable, ByteWritable {
  #reader: Waiter<Uint8Array | undefined> | undefined;
  #writer: Waiter<void> | undefined;
  #offered: Uint8Array | undefined;
  #closed = false;
  #failure: { readonly reason: unknown } | undefined;

  readonly read = async (): Promise<Uint8Array | undefined> => {
    if (this.#failure) throw this.#failure.reason;
    if (this.#reader) throw new TypeError("A read of this stream is already under way.");
    const offered = this.#offered;
    this.#offered = undefined;
    if (offered || this.#closed) return offered;
    this.#writer?.resolve();
    this.#writer = undefined;
    return new Promise((resolve, reject) => (this.#reader = { resolve, reject }));
  };

  async write(bytes: Uint8Array): Promise<void> {
    if (this.#failure) throw this.#failure.reason;
    if (this.#writer || this.#closed) throw new TypeError("This stream is closed, or a write to it is under way.");
    if (bytes.length > 0 && this.#reader) this.#deliver(bytes);
    else if (bytes.length > 0) this.#offered = bytes;
    else if (this.#reader) return;
    return new Promise((resolve, reject) => (this.#writer = { resolve, reject }));
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#deliver(undefined);
  }

  /** Fails both ends, unless the writer has closed it. */
  readonly abort = (reason: unknown): void => {
    if (this.#closed || this.#failure) return;
    this.#failure = { reason };
    this.#reader?.reject(reason);
    this.#writer?.reject(reason);
    this.#reader = this.#writer = this.#offered = undefined;
  };

  readonly cancel: (reason: unknown) => void = this.abort;

  #deliver(bytes: Uint8Array | undefined): void {
    this.#reader?.resolve(bytes);
    this.#reader = undefined;
  }
}

import { concatBytes } from "../../idl/bytes.ts";
import { bytesForHost, bytesFromHost } from "../../idl/port-bytes.ts";
import type { ContextId, KeyDescription, SecretKeyInput } from "../../port/crypto.ts";
import defer * as handles from "./handles.ts";
import { host } from "./host.ts";

const BATCH_BYTES = 64 * 1024;

/** An incremental hash. Input gathers here, so the usual short message costs one trip to the host and holds nothing there. */
export class Hasher {
  readonly #hash: string;
  readonly #key: KeyDescription | Uint8Array | undefined;
  #batch: Uint8Array[] = [];
  #batchBytes = 0;
  #context: ContextId | undefined;

  constructor(hash: string, key?: KeyDescription | Uint8Array) {
    this.#hash = hash;
    this.#key = key;
  }

  update(data: Uint8Array): void {
    if (this.#batchBytes + data.length <= BATCH_BYTES) {
      this.#batch.push(new Uint8Array(data));
      this.#batchBytes += data.length;
      return;
    }
    this.#context ??= handles.openContext(() => host.call("openHash", this.#hash, this.#keyInput));
    host.call("updateHash", this.#context, this.#takeBatch());
    host.call("updateHash", this.#context, bytesForHost(data));
  }

  copy(): Hasher {
    const twin = new Hasher(this.#hash, this.#key);
    twin.#batch = [...this.#batch];
    twin.#batchBytes = this.#batchBytes;
    const context = this.#context;
    if (context !== undefined) twin.#context = handles.openContext(() => host.call("copyHash", context));
    return twin;
  }

  /** Call it once. */
  finish(): Uint8Array<ArrayBuffer> {
    if (this.#context === undefined)
      return bytesFromHost(host.call("hash", this.#hash, this.#takeBatch(), this.#keyInput));
    host.call("updateHash", this.#context, this.#takeBatch());
    return bytesFromHost(host.call("finishHash", this.#context));
  }

  get #keyInput(): SecretKeyInput | undefined {
    return ArrayBuffer.isView(this.#key) ? this.#key : this.#key?.id;
  }

  #takeBatch(): Uint8Array {
    const batch = this.#batch;
    this.#batch = [];
    this.#batchBytes = 0;
    return batch.length === 1 ? batch[0]! : concatBytes(batch);
  }
}

import type { Allowance } from "@isomode/host-bridges";
import { largestDetail, ProtocolError } from "../../protocol/frames.ts";
import { describeBytes, logLineOverhead, type RunLimits } from "../../protocol/limits.ts";
import type { HostServiceRow } from "../../protocol/services.ts";
import { asRefusal } from "../../values/bounds.ts";

/** An amount that is taken and given back, up to a limit. */
class Account implements Allowance {
  readonly #limit: number;
  readonly #refusal: string;
  #held = 0;

  constructor(limit: number, refusal: string) {
    this.#limit = limit;
    this.#refusal = refusal;
  }

  get held(): number {
    return this.#held;
  }

  fits(amount: number): boolean {
    return this.#held + amount <= this.#limit;
  }

  take(amount: number): void {
    if (!this.fits(amount)) throw asRefusal(new DOMException(this.#refusal, "QuotaExceededError"));
    this.#held += amount;
  }

  give(amount: number): void {
    this.#held -= amount;
  }
}

/** Calls on streams and sockets beyond one for each handle: far more than the guest's windows let it make. */
const spareBufferCalls = 100_000;

/**
 * All that one run can make the host hold. The guest keeps to the same limits, so that its calls wait their turn in
 * its own memory; where only a runner that has been taken over could pass one, that is a `ProtocolError`.
 */
export class Budget {
  /** Bytes of requests, sockets and streams. */
  readonly buffers: Account;
  /** Stubs and streams. */
  readonly handles: Account;
  readonly #limits: RunLimits;
  readonly #callItems: Account;
  readonly #callBytes: Account;
  readonly #unanswered = { calls: 0, buffers: 0 };
  /** The guest makes room for one more call for each callback that it serves. */
  #mostCallbacks = 0;
  #callbacks = 0;
  #wake: (() => void) | undefined;
  #logSize = 0;
  #calls = 0;

  constructor(limits: RunLimits) {
    const { bufferedBytes, handles, valueItems, bytesInFlight, valueBytes } = limits;
    this.#limits = limits;
    this.buffers = new Account(
      bufferedBytes,
      `Requests, sockets and streams may hold ${describeBytes(bufferedBytes)} at once (limits.bufferedBytes). Use fewer at a time.`,
    );
    this.handles = new Account(
      handles,
      `A program may hold ${handles} functions, objects and streams by reference (limits.handles).`,
    );
    // A call from inside a callback cannot wait for the call that made the callback, so these two allow it more.
    const inCallbacks = "Calls made from callbacks hold too much at once";
    this.#callItems = new Account(2 * valueItems, `${inCallbacks} (limits.valueItems).`);
    this.#callBytes = new Account(
      bytesInFlight + 2 * valueBytes + largestDetail,
      `${inCallbacks} (limits.bytesInFlight).`,
    );
  }

  /** The calls that count towards `toolCalls`, so far. */
  get calls(): number {
    return this.#calls;
  }

  get unanswered(): number {
    return this.#unanswered.calls + this.#unanswered.buffers;
  }

  /** Items that a call may be assumed to hold, uncounted. Guesses take no more than half of the room. */
  get spareItems(): number {
    return this.#limits.valueItems / 2 - this.#callItems.held;
  }

  /** Where the bytes of a call to this service count. */
  bytesOf({ budget }: HostServiceRow): Account {
    return budget === "calls" ? this.#callBytes : this.buffers;
  }

  /** Notes a call. Gives false when the run has made as many as it may. */
  called({ budget }: HostServiceRow): boolean {
    const { toolCalls, callsInFlight, handles } = this.#limits;
    if (budget === "calls" && this.#calls === toolCalls) return false;
    if (budget === "calls") this.#calls++;
    const most = budget === "calls" ? callsInFlight + this.#mostCallbacks : handles + spareBufferCalls;
    if (++this.#unanswered[budget] > most) throw new ProtocolError("more calls at once than the limit allows");
    return true;
  }

  /** Whether a call of this many items should wait for others to finish. Then wait for `changed`, and ask again. */
  mustWait({ budget }: HostServiceRow, items: number): boolean {
    return (
      budget === "calls" &&
      this.#callbacks === 0 &&
      this.#callItems.held > 0 &&
      this.#callItems.held + items > this.#limits.valueItems
    );
  }

  changed(): Promise<void> {
    return new Promise((resolve) => (this.#wake = resolve));
  }

  wake(): void {
    this.#wake?.();
    this.#wake = undefined;
  }

  /** Gives how many of the items the call holds until it is answered. A stream's or a socket's are only bytes. */
  takeItems({ budget }: HostServiceRow, items: number): number {
    if (budget !== "calls") return 0;
    this.#callItems.take(items);
    return items;
  }

  answered(row: HostServiceRow, bytes: number, items: number): void {
    this.#unanswered[row.budget]--;
    this.bytesOf(row).give(bytes);
    this.#callItems.give(items);
    this.wake();
  }

  /** How many of the host's calls on the program's stubs are unanswered. */
  set callbacks(count: number) {
    this.#callbacks = count;
    this.#mostCallbacks = Math.max(this.#mostCallbacks, count);
    this.wake();
  }

  logged(line: string): void {
    // The guest keeps to the limit, and then adds the line that says so.
    const { logBytes } = this.#limits;
    if (this.#logSize > logBytes || line.length > Math.max(logBytes, 100))
      throw new ProtocolError("more logs than the limit allows");
    this.#logSize += line.length + logLineOverhead;
  }
}

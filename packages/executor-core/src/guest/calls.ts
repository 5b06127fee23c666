import type { Caller, RunnerCalls } from "../protocol/isolate-calls.ts";
import type { Limits } from "../protocol/limits.ts";
import type { MessageType, Packed } from "../protocol/messages.ts";
import { sizeOf } from "../values/bounds.ts";
import { Map, mapDelete, mapGet, mapSet, Promise } from "../values/intrinsics.ts";

class Answer implements Packed {
  readonly ok: boolean;
  readonly text: string;
  readonly bytes: Uint8Array | undefined;

  constructor(ok: boolean, text: string, bytes: Uint8Array | undefined) {
    this.ok = ok;
    this.text = text;
    this.bytes = bytes;
  }
}

// It resolves a promise, so it must not inherit a `then` that the program has put on `Object.prototype`.
Object.setPrototypeOf(Answer.prototype, null);

interface Call {
  readonly type: MessageType;
  readonly detail: string;
  /** Dropped once sent. */
  value: Packed | undefined;
  readonly size: number;
  readonly resolve: (answer: Answer) => void;
  next: Call | undefined;
}

/** Calls to the host. Those beyond the limits in flight wait here, where they count as the program's memory. */
export class Calls {
  readonly #runner: Caller<RunnerCalls>;
  readonly #limits: Limits;
  readonly #sent = new Map<number, Call>();
  #lastId = 0;
  #count = 0;
  #bytes = 0;
  #extraPlaces = 0;
  #onAllSent: (() => void) | undefined;
  #first: Call | undefined;
  #last: Call | undefined;

  constructor(runner: Caller<RunnerCalls>, limits: Limits) {
    this.#runner = runner;
    this.#limits = limits;
  }

  make(type: MessageType, detail: string, value: Packed): Promise<Answer> {
    return new Promise((resolve) => {
      const call: Call = { type, detail, value, size: sizeOf(value) + detail.length, resolve, next: undefined };
      // The network has limits of its own, and a request may need a later call in order to finish.
      if (type === "network") return this.#send(call);
      if (this.#last) this.#last.next = call;
      else this.#first = call;
      this.#last = call;
      this.#advance();
    });
  }

  answer(id: number, ok: boolean, text: string, bytes: Uint8Array | undefined): void {
    const call = mapGet(this.#sent, id);
    if (!call) return;
    mapDelete(this.#sent, id);
    call.resolve(new Answer(ok, text, bytes));
    if (call.type === "network") return;
    this.#count--;
    this.#bytes -= call.size;
    this.#advance();
  }

  /** Adds places for calls, or takes them back. */
  widen(places: number): void {
    this.#extraPlaces += places;
    this.#advance();
  }

  /** Settles when no call is waiting its turn; `undefined` when none is now. */
  allSent(): Promise<void> | undefined {
    return this.#first && new Promise((resolve) => (this.#onAllSent = resolve));
  }

  #advance(): void {
    const { callsInFlight, bytesInFlight } = this.#limits;
    for (let call = this.#first; call; call = this.#first) {
      const count = this.#count - this.#extraPlaces;
      if (count > 0 && (count >= callsInFlight || this.#bytes + call.size > bytesInFlight)) return;
      // First, since it throws when the program has no stack left; the call then goes out with the next.
      this.#send(call);
      this.#first = call.next;
      call.next = undefined;
      if (!this.#first) this.#last = undefined;
      this.#count++;
      this.#bytes += call.size;
    }
    this.#onAllSent?.();
  }

  #send(call: Call): void {
    const { text, bytes } = call.value as Packed;
    mapSet(this.#sent, ++this.#lastId, call);
    this.#runner("post", call.type, this.#lastId, call.detail, text, bytes);
    call.value = undefined;
  }
}

import { wrongArgument } from "../../idl/call-site.ts";
import { numberArgument } from "../../idl/convert.ts";
import { defineInterface } from "../../idl/interface.ts";
import { defineValue, isObject } from "../../kernel/kernel.ts";
import defer * as exceptions from "../dom-exception/dom-exception.ts";
import { EventTarget } from "../events/event-target.ts";
import { Event } from "../events/event.ts";
import defer * as timers from "../timers/queue.ts";
import { abortStates, type AbortState } from "./abort-state.ts";

function defaultReason(message = "The operation was aborted", name = "AbortError"): object {
  const reason = new exceptions.DOMException(message, name);
  defineValue(reason, "retryable", true);
  return reason;
}

export class AbortSignal extends EventTarget {
  readonly #state: AbortState = { aborted: false, reason: undefined, reactions: new Set() };
  #handler: object | null = null;

  static override is(value: unknown): value is AbortSignal {
    return isObject(value) && #state in value;
  }

  static stateOf(signal: AbortSignal): AbortState {
    return signal.#state;
  }

  static trigger(signal: AbortSignal, reason: unknown): void {
    const state = signal.#state;
    if (state.aborted) return;
    state.aborted = true;
    state.reason = reason;
    for (const react of state.reactions) react(reason);
    state.reactions.clear();
    try {
      EventTarget.fire(signal, new Event("abort"));
    } finally {
      EventTarget.listenersOf(signal).clear();
    }
  }

  static abort(reason: unknown = defaultReason()): AbortSignal {
    const signal = new AbortSignal();
    AbortSignal.trigger(signal, reason);
    return signal;
  }

  static timeout(delay: unknown): AbortSignal {
    const signal = new AbortSignal();
    const expire = (): void => {
      AbortSignal.trigger(signal, defaultReason("The operation was aborted due to timeout", "TimeoutError"));
    };
    timers.startTimer(expire, numberArgument(delay, 1));
    return signal;
  }

  static any(signals: unknown): AbortSignal {
    if (!Array.isArray(signals)) throw wrongArgument(1, "Array");
    const sources = Array.from(signals, (source: unknown, index) => {
      if (AbortSignal.is(source)) return source;
      throw new TypeError(
        `Incorrect type for array element ${index}: the provided value is not of type 'AbortSignal'.`,
      );
    });
    const signal = new AbortSignal();
    for (const source of sources) {
      const call = (): void => AbortSignal.trigger(signal, source.#state.reason);
      if (source.#state.aborted) call();
      else EventTarget.listenersOf(source).add("abort", call, { call, once: true });
    }
    return signal;
  }

  constructor() {
    super();
    abortStates.set(this, this.#state);
  }

  get aborted(): boolean {
    return this.#state.aborted;
  }

  get reason(): unknown {
    return this.#state.reason;
  }

  get onabort(): object | null {
    return this.#handler;
  }

  set onabort(handler: unknown) {
    this.#handler = isObject(handler) ? handler : null;
  }

  throwIfAborted(): void {
    if (this.#state.aborted) throw this.#state.reason;
  }
}

export class AbortController {
  readonly #signal = new AbortSignal();

  static is(value: unknown): value is AbortController {
    return isObject(value) && #signal in value;
  }

  get signal(): AbortSignal {
    return this.#signal;
  }

  abort(reason: unknown = defaultReason()): void {
    AbortSignal.trigger(this.#signal, reason);
  }
}

defineInterface(AbortSignal, { name: "AbortSignal", constructible: false, statics: ["abort", "timeout", "any"] });
defineInterface(AbortController, { name: "AbortController" });

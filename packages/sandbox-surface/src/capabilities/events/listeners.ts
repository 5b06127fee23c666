import { apply } from "../../kernel/kernel.ts";
import defer * as exceptions from "../dom-exception/dom-exception.ts";
import { Event } from "./event.ts";

export interface Listener {
  readonly call: (event: Event) => unknown;
  readonly once: boolean;
}

/** One target's listeners: by event type, then by the function or object that the program gave. */
export class Listeners {
  readonly #target: object;
  #byType = new Map<string, Map<unknown, Listener>>();

  constructor(target: object) {
    this.#target = target;
  }

  add(type: string, identity: unknown, listener: Listener): void {
    let listeners = this.#byType.get(type);
    if (!listeners) this.#byType.set(type, (listeners = new Map()));
    if (!listeners.has(identity)) listeners.set(identity, listener);
  }

  remove(type: string, identity: unknown): void {
    this.#byType.get(type)?.delete(identity);
  }

  has(type: string): boolean {
    return !!this.#byType.get(type)?.size;
  }

  clear(): void {
    this.#byType = new Map();
  }

  /** As in workerd, a listener's error ends the dispatch and reaches its caller, and returning `true` cancels. */
  dispatch(event: Event): boolean {
    const state = Event.stateOf(event);
    if (state.dispatching)
      throw new exceptions.DOMException("The event is already being dispatched.", "InvalidStateError");
    state.dispatching = true;
    state.target = this.#target;
    state.prevented = false;
    try {
      const listeners = [...(this.#byType.get(state.type) ?? [])];
      // Any target's `on<type>` property is a handler, and it runs first.
      const handler: unknown = Reflect.get(this.#target, `on${state.type}`);
      if (typeof handler === "function" && !state.stopped && apply(handler, globalThis, [event]) === true) {
        state.prevented = true;
      }
      for (const [identity, { call, once }] of listeners) {
        if (state.stopped) break;
        if (!this.#byType.get(state.type)?.has(identity)) continue;
        if (once) this.remove(state.type, identity);
        if (call(event) === true) state.prevented = true;
      }
      return !state.prevented;
    } finally {
      state.dispatching = false;
    }
  }
}

import { dictionaryArgument, storedText, textArgument } from "../../idl/convert.ts";
import { defineInterface } from "../../idl/interface.ts";
import { isObject } from "../../kernel/kernel.ts";

/** What dispatching changes in an event. */
export interface EventState {
  readonly type: string;
  target: object | undefined;
  trusted: boolean;
  dispatching: boolean;
  prevented: boolean;
  stopped: boolean;
  /** Whether the listener that is running promised not to cancel. */
  passive: boolean;
}

export class Event {
  readonly #state: EventState;
  readonly #bubbles: boolean;
  readonly #cancelable: boolean;
  readonly #composed: boolean;
  #cancelBubble = false;

  static is(value: unknown): value is Event {
    return isObject(value) && #state in value;
  }

  static stateOf(event: Event): EventState {
    return event.#state;
  }

  /** Marks an event that the runtime made. */
  static trusted<E extends Event>(event: E): E {
    event.#state.trusted = true;
    return event;
  }

  constructor(type: unknown, init?: unknown) {
    const name = storedText(textArgument(type, 1));
    const { bubbles, cancelable, composed } = dictionaryArgument(init, 2, "Init");
    this.#state = {
      type: name,
      target: undefined,
      trusted: false,
      dispatching: false,
      prevented: false,
      stopped: false,
      passive: false,
    };
    this.#bubbles = !!bubbles;
    this.#cancelable = !!cancelable;
    this.#composed = !!composed;
  }

  get type(): string {
    return this.#state.type;
  }

  get eventPhase(): number {
    return this.#state.dispatching ? 2 : 0;
  }

  get composed(): boolean {
    return this.#composed;
  }

  get bubbles(): boolean {
    return this.#bubbles;
  }

  get cancelable(): boolean {
    return this.#cancelable;
  }

  get defaultPrevented(): boolean {
    return this.#cancelable && this.#state.prevented;
  }

  get returnValue(): boolean {
    return !(this.#cancelable && this.#state.prevented);
  }

  get currentTarget(): object | undefined {
    return this.#state.target;
  }

  get target(): object | undefined {
    return this.#state.target;
  }

  get srcElement(): object | undefined {
    return this.#state.target;
  }

  get timeStamp(): number {
    return 0;
  }

  get isTrusted(): boolean {
    return this.#state.trusted;
  }

  get cancelBubble(): boolean {
    return this.#cancelBubble;
  }

  set cancelBubble(value: unknown) {
    this.#cancelBubble = !!value;
  }

  stopImmediatePropagation(): void {
    this.#state.stopped = true;
  }

  preventDefault(): void {
    this.#state.prevented ||= !this.#state.passive;
  }

  stopPropagation(): void {
    this.#cancelBubble = true;
  }

  composedPath(): unknown[] {
    return this.#state.dispatching ? [this.#state.target] : [];
  }
}

defineInterface(Event, { name: "Event", constants: { NONE: 0, CAPTURING_PHASE: 1, AT_TARGET: 2, BUBBLING_PHASE: 3 } });

import { invalidType } from "../node-errors/errors.ts";
import type { Callback } from "../node-errors/validate.ts";
import type { Channel } from "./channel.ts";

export const phases = ["start", "end", "asyncStart", "asyncEnd", "error"] as const;
type Phase = (typeof phases)[number];
type Channels = Readonly<Record<Phase, Channel>>;
type Context = { result?: unknown; error?: unknown };

let handedOver: Channels | undefined;

export function createTracingChannel(channels: Channels): TracingChannel {
  handedOver = channels;
  return new TracingChannel();
}

export class TracingChannel {
  readonly #channels: Channels;

  constructor() {
    if (!handedOver) throw new Error("Use diagnostic_channel.tracingChannels() to create TracingChannel");
    this.#channels = handedOver;
    handedOver = undefined;
  }

  static {
    for (const phase of phases) {
      Object.defineProperty(this.prototype, phase, {
        configurable: true,
        get(this: TracingChannel) {
          return this.#channels[phase];
        },
      });
    }
  }

  hasSubscribers(): boolean {
    return phases.some((phase) => this.#channels[phase].hasSubscribers());
  }

  subscribe(subscribers: Partial<Record<Phase, unknown>>): void {
    for (const phase of phases)
      if (subscribers[phase] !== undefined) this.#channels[phase].subscribe(subscribers[phase]);
  }

  unsubscribe(subscribers: Partial<Record<Phase, unknown>>): void {
    for (const phase of phases)
      if (subscribers[phase] !== undefined) this.#channels[phase].unsubscribe(subscribers[phase]);
  }

  traceSync(fn: Callback, context: Context = {}, receiver: unknown = globalThis, ...args: unknown[]): unknown {
    return this.#trace(context, () => (context.result = fn.apply(receiver, args)));
  }

  tracePromise(fn: Callback, context: Context = {}, receiver: unknown = globalThis, ...args: unknown[]): unknown {
    const settle = (): void => {
      this.#channels.asyncStart.publish(context);
      this.#channels.asyncEnd.publish(context);
    };
    return this.#trace(context, () =>
      Promise.resolve(fn.apply(receiver, args)).then(
        (result) => {
          context.result = result;
          settle();
          return result;
        },
        (error: unknown) => {
          this.#fail(context, error);
          settle();
          throw error;
        },
      ),
    );
  }

  traceCallback(
    fn: Callback,
    position = -1,
    context: Context = {},
    receiver: unknown = globalThis,
    ...args: unknown[]
  ): unknown {
    // workerd indexes with the position as given, so the default of -1 finds nothing.
    const callback = args[position];
    if (typeof callback !== "function") throw invalidType("callback", "function", callback);
    args[position] = (...results: unknown[]): void => {
      if (results[0]) this.#fail(context, results[0]);
      else context.result = results[1];
      this.#channels.asyncStart.runStores(context, () => {
        try {
          callback.apply(receiver, results);
        } finally {
          this.#channels.asyncEnd.publish(context);
        }
      });
    };
    return this.#trace(context, () => fn.apply(receiver, args));
  }

  #fail(context: Context, error: unknown): void {
    context.error = error;
    this.#channels.error.publish(context);
  }

  #trace(context: Context, work: () => unknown): unknown {
    return this.#channels.start.runStores(context, () => {
      try {
        return work();
      } catch (error) {
        this.#fail(context, error);
        throw error;
      } finally {
        this.#channels.end.publish(context);
      }
    });
  }
}

import { define } from "../../kernel/kernel.ts";
import { AsyncResource } from "../node-async-hooks/context.ts";
import { invalidType } from "../node-errors/errors.ts";
import { type Callback, validateBoolean } from "../node-errors/validate.ts";
import {
  captureRejectionSymbol,
  capturing,
  checkedLimit,
  defaults,
  Emitter,
  type EmitterOptions,
  errorMonitor,
  EventEmitter,
  type EventName,
} from "./emitter.ts";
import { addAbortListener, on, once } from "./waiting.ts";

const targetLimit = Symbol("events.maxEventTargetListeners");
const targetWarned = Symbol("events.maxEventTargetListenersWarned");
const kinds = ["EventEmitter", "EventTarget"];

type Target = Partial<Emitter> & { addEventListener?: unknown; [targetLimit]?: number };

export class EventEmitterAsyncResource extends EventEmitter {
  readonly #resource = Object.assign(new AsyncResource(), { eventEmitter: this });

  // oxlint-disable-next-line no-useless-constructor -- gives the class its length
  constructor(options?: EmitterOptions) {
    super(options);
  }

  get asyncResource(): AsyncResource {
    return this.#resource;
  }

  override emit(name: EventName, ...args: unknown[]): boolean {
    this.#resource.runInAsyncScope(super.emit, this, name, ...args);
    return true;
  }
}

export function getEventListeners(target: Target, name: EventName): Callback[] {
  if (typeof target.listeners === "function") return target.listeners(name);
  // workerd cannot list an EventTarget's listeners either.
  if (target.addEventListener) return [];
  throw invalidType("emitter", kinds, target);
}

export function getMaxListeners(target: Target): number {
  return target._maxListeners ?? target[targetLimit] ?? defaults.maxListeners;
}

export function setMaxListeners(count: unknown = defaults.maxListeners, ...targets: Target[]): void {
  const limit = checkedLimit(count, "n");
  if (targets.length === 0) defaults.maxListeners = limit;
  for (const target of targets) {
    if (typeof target.setMaxListeners === "function") target.setMaxListeners(limit);
    else if (target.addEventListener) target[targetLimit] = limit;
    else throw invalidType("eventTargets", kinds, target);
  }
}

export function listenerCount(emitter: Emitter, name: EventName): number {
  return (emitter.listenerCount ?? Emitter.prototype.listenerCount).call(emitter, name);
}

export const usingDomains = false;
export const captureRejections = false;
export const defaultMaxListeners = defaults.maxListeners;
export { addAbortListener, captureRejectionSymbol, errorMonitor, EventEmitter, on, once };

Object.assign(EventEmitter, { on, once, getEventListeners, getMaxListeners, setMaxListeners, listenerCount });
Object.assign(EventEmitter, { EventEmitter, EventEmitterAsyncResource, addAbortListener });
Object.assign(EventEmitter, { usingDomains, captureRejectionSymbol, errorMonitor });
define(EventEmitter, "captureRejections", {
  enumerable: true,
  get: () => Emitter.prototype[capturing],
  set(value: unknown) {
    validateBoolean(value, "EventEmitter.captureRejections");
    Emitter.prototype[capturing] = value;
  },
});
define(EventEmitter, "defaultMaxListeners", {
  enumerable: true,
  get: () => defaults.maxListeners,
  set: (limit: unknown) => void (defaults.maxListeners = checkedLimit(limit, "defaultMaxListeners")),
});
define(EventEmitter, "kMaxEventTargetListeners", { value: targetLimit });
define(EventEmitter, "kMaxEventTargetListenersWarned", { value: targetWarned });

export default EventEmitter;

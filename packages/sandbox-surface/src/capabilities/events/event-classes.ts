import { wrongArrayElement, wrongField } from "../../idl/call-site.ts";
import { dictionaryArgument, optionalText, textArgument, toInteger, type Dictionary } from "../../idl/convert.ts";
import { defineInterface, defineReadonly } from "../../idl/interface.ts";
import { isObject } from "../../kernel/kernel.ts";
import { Event } from "./event.ts";

/** Converts the arguments in order, naming the dictionary as workerd does for this class. */
function eventArguments(type: unknown, init: unknown, dictionary: string): [string, Dictionary] {
  return [textArgument(type, 1), dictionaryArgument(init, 2, dictionary)];
}

export class CustomEvent extends Event {
  readonly #detail: unknown;

  static override is(value: unknown): value is CustomEvent {
    return isObject(value) && #detail in value;
  }

  constructor(type: unknown, init?: unknown) {
    const [name, fields] = eventArguments(type, init, "CustomEventInit");
    super(name, fields);
    this.#detail = fields.detail;
  }

  get detail(): unknown {
    return this.#detail;
  }
}

export class ErrorEvent extends Event {
  readonly #fields: { filename: string; message: string; lineno: number; colno: number; error: unknown };

  static override is(value: unknown): value is ErrorEvent {
    return isObject(value) && #fields in value;
  }

  constructor(type: unknown, init?: unknown) {
    const [name, fields] = eventArguments(type, init, "ErrorEventInit");
    super(name, fields);
    this.#fields = {
      message: optionalText(fields.message) ?? "",
      filename: optionalText(fields.filename) ?? "",
      lineno: toInteger(fields.lineno),
      colno: toInteger(fields.colno),
      error: fields.error,
    };
  }

  get filename(): string {
    return this.#fields.filename;
  }

  get message(): string {
    return this.#fields.message;
  }

  get lineno(): number {
    return this.#fields.lineno;
  }

  get colno(): number {
    return this.#fields.colno;
  }

  get error(): unknown {
    return this.#fields.error;
  }
}

export class MessageEvent extends Event {
  declare readonly data: unknown;

  constructor(type: unknown, init?: unknown) {
    const [name, fields] = eventArguments(type, init, "Initializer");
    super(name, fields);
    const lastEventId = optionalText(fields.lastEventId) ?? "";
    const origin = optionalText(fields.origin) ?? "";
    const { data = null, source, ports } = fields;
    // The sandbox has no message ports, so whatever is given for one is wrong.
    if (source != null) throw wrongField("Initializer", "source", "MessagePort");
    if (Array.isArray(ports) && ports.length > 0) throw wrongArrayElement(0, "MessagePort");
    defineReadonly(this, { ports: [], source: null, lastEventId, origin, data });
  }
}

export class CloseEvent extends Event {
  constructor(type: unknown, init?: unknown) {
    const [name, fields] = eventArguments(type, init, "Initializer");
    super(name, fields);
    const { code, reason, wasClean } = fields;
    defineReadonly(this, {
      wasClean: !!wasClean,
      reason: optionalText(reason)?.toWellFormed() ?? "",
      code: toInteger(code),
    });
  }
}

export class PromiseRejectionEvent extends Event {
  constructor(reason: unknown) {
    super("unhandledrejection");
    // The engine does not say which promise it was, so this is another with the same reason.
    const promise = Promise.reject(reason);
    promise.catch(() => {});
    defineReadonly(this, { reason, promise });
  }
}

defineInterface(CustomEvent, { name: "CustomEvent" });
defineInterface(ErrorEvent, { name: "ErrorEvent" });
defineInterface(MessageEvent, { name: "MessageEvent" });
defineInterface(CloseEvent, { name: "CloseEvent" });
defineInterface(PromiseRejectionEvent, { name: "PromiseRejectionEvent", constructible: false });

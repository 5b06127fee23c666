import { wrongField } from "../../idl/call-site.ts";
import { dictionaryArgument, optionalText, textArgument, type Dictionary } from "../../idl/convert.ts";
import { defineInterface } from "../../idl/interface.ts";
import { isObject } from "../../kernel/kernel.ts";
import type { AbortSignal } from "../abort/abort-signal.ts";
import defer * as signals from "../abort/abort-signal.ts";
import { signalField } from "../abort/abort-state.ts";
import { normaliseUrl } from "../url/record.ts";
import { Body, cloneMessage, type Message } from "./body.ts";
import { checkCaching, copyCf } from "./cf.ts";
import { Headers } from "./headers.ts";
import { payloadOf, streamPayload } from "./payload.ts";

export interface RequestState extends Message {
  readonly url: string;
  readonly method: string;
  readonly redirect: "follow" | "manual";
  /** The signal that the program gave, if any. */
  readonly signal: AbortSignal | undefined;
  readonly cf: object | undefined;
  readonly cache: "no-store" | undefined;
  /** `manual` asks for a compressed response as it came. */
  readonly encodeResponseBody: "automatic" | "manual";
}

const INIT = "RequestInitializerDict";
const METHODS = new Set(
  `GET HEAD POST PUT DELETE PATCH PURGE OPTIONS TRACE COPY LOCK MKCOL MOVE PROPFIND PROPPATCH SEARCH UNLOCK ACL REPORT
  MKACTIVITY CHECKOUT MERGE MSEARCH NOTIFY SUBSCRIBE UNSUBSCRIBE QUERY BAN`.split(/\s+/),
);

/** An optional member that must be one of a few words. */
function choice<T extends string>(text: string | undefined, choices: readonly T[], refusal: string): T | undefined {
  if (text === undefined || choices.includes(text as T)) return text as T | undefined;
  throw new TypeError(refusal);
}

function toMethod(method: string): string {
  if (!METHODS.has(method.toUpperCase())) throw new TypeError(`Invalid HTTP method string: ${method}`);
  return method.toUpperCase();
}

function stateOfUrl(input: string): RequestState {
  const url = normaliseUrl(input);
  if (url === undefined) throw new TypeError(`Invalid URL: ${input}`);
  return {
    url,
    method: "GET",
    redirect: "follow",
    headers: new Headers(),
    payload: undefined,
    signal: undefined,
    cf: undefined,
    cache: undefined,
    encodeResponseBody: "automatic",
  };
}

function copyOf(state: RequestState): RequestState {
  return { ...state, headers: new Headers(state.headers), cf: copyCf(state.cf, INIT), payload: undefined };
}

function withInit(base: RequestState, init: Dictionary, inherited: Message["payload"]): RequestState {
  const { method, headers, body, redirect, fetcher, cf, cache, integrity, signal, encodeResponseBody } = init;
  if (fetcher != null) throw wrongField(INIT, "fetcher", "Fetcher");
  signalField(signal ?? undefined, INIT);
  const [cacheMode, encoding] = [optionalText(cache), optionalText(encodeResponseBody)];
  const state: RequestState = {
    url: base.url,
    cache: choice(cacheMode, ["no-store"], `Unsupported cache mode: ${cacheMode}`) ?? base.cache,
    encodeResponseBody:
      choice(encoding, ["automatic", "manual"], `encodeResponseBody: unexpected value: ${encoding}`) ?? "automatic",
    method: method === undefined ? base.method : toMethod(`${method as string}`),
    headers: headers === undefined ? base.headers : Headers.ofField(headers, INIT),
    signal: signal === undefined ? base.signal : ((signal as AbortSignal | null) ?? undefined),
    cf: copyCf(cf, INIT) ?? base.cf,
    payload: body == null ? inherited : payloadOf(body),
    redirect:
      choice(
        optionalText(redirect)?.toLowerCase(),
        ["follow", "manual"],
        'Invalid redirect value. Use "follow" or "manual". To use "error", enable the fetch_redirect_error compatibility flag.',
      ) ?? base.redirect,
  };
  if (cf !== undefined) checkCaching(state.cf, cacheMode);
  if (optionalText(integrity)) {
    throw new TypeError(
      "Subrequest integrity checking is not implemented. The integrity option must be either undefined or an empty string.",
    );
  }
  if (state.payload && (state.method === "GET" || state.method === "HEAD")) {
    throw new TypeError("Request with a GET or HEAD method cannot have a body.");
  }
  return state;
}

function stateOfArguments(input: unknown, init: unknown): RequestState {
  const original = Request.is(input) ? Request.stateOf(input) : undefined;
  const address = original ? original.url : textArgument(input, 1, "Request or string");
  const fields = dictionaryArgument(init, 2, `${INIT} or Request`);
  const base = original ? copyOf(original) : stateOfUrl(address);
  if (Request.is(init)) {
    const model = Request.stateOf(init);
    // The two requests share one stream, so that reading either uses both.
    return {
      ...copyOf(model),
      url: base.url,
      payload: model.payload?.used ? streamPayload(model.payload.stream) : model.payload,
    };
  }
  const inherited = fields.body === undefined ? original?.payload : undefined;
  if (inherited?.used) throw new TypeError("Cannot reconstruct a Request with a used body.");
  return withInit(base, fields, inherited?.transfer());
}

const ready = new WeakSet<object>();

export class Request extends Body {
  readonly #state: RequestState;
  #idleSignal: AbortSignal | undefined;

  static override is(value: unknown): value is Request {
    return isObject(value) && #state in value;
  }

  static stateOf(request: Request): RequestState {
    return request.#state;
  }

  /** A request with exactly this state, unchecked. */
  static of(state: RequestState): Request {
    ready.add(state);
    return new Request(state);
  }

  constructor(input: unknown, init?: unknown) {
    const state = ready.has(input as object) ? (input as RequestState) : stateOfArguments(input, init);
    super(state);
    this.#state = state;
  }

  clone(): Request {
    return Request.of({ ...cloneMessage(this.#state), cf: copyCf(this.#state.cf, INIT) });
  }

  get method(): string {
    return this.#state.method;
  }

  get url(): string {
    return this.#state.url;
  }

  get headers(): Headers {
    return this.#state.headers;
  }

  get redirect(): string {
    return this.#state.redirect;
  }

  get fetcher(): null {
    return null;
  }

  get signal(): AbortSignal {
    return this.#state.signal ?? (this.#idleSignal ??= new signals.AbortSignal());
  }

  get cf(): object | undefined {
    return this.#state.cf;
  }

  get integrity(): string {
    return "";
  }

  get keepalive(): boolean {
    return false;
  }

  get cache(): string | undefined {
    return this.#state.cache;
  }
}

defineInterface(Request, { name: "Request" });

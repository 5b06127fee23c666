import { wrongField } from "../../idl/call-site.ts";
import {
  dictionaryArgument,
  optionalText,
  requireArgument,
  storedText,
  textArgument,
  toInteger,
} from "../../idl/convert.ts";
import { defineInterface } from "../../idl/interface.ts";
import { interfaceOf, isObject } from "../../kernel/kernel.ts";
import defer * as urls from "../url/record.ts";
import { Body, cloneMessage, type Message } from "./body.ts";
import { copyCf } from "./cf.ts";
import { Headers } from "./headers.ts";
import { Payload, payloadOf } from "./payload.ts";

export interface ResponseState extends Message {
  readonly status: number;
  readonly statusText: string;
  /** Empty unless it was fetched. */
  readonly url: string;
  readonly redirected: boolean;
  readonly webSocket: object | null;
  readonly cf: object | undefined;
}

const INIT = "InitializerDict";
const { stringify } = JSON;
const BLANK = {
  status: 200,
  statusText: "",
  url: "",
  redirected: false,
  webSocket: null,
  cf: undefined,
  payload: undefined,
};

function stateOfInit(init: unknown): ResponseState {
  const fields = Response.is(init) ? Response.stateOf(init) : dictionaryArgument(init, 2, `${INIT} or Response`);
  const { status = 200, statusText, headers, cf, webSocket = null } = fields;
  if (webSocket !== null && interfaceOf(webSocket) !== "WebSocket") throw wrongField(INIT, "webSocket", "WebSocket");
  const state: ResponseState = {
    ...BLANK,
    status: toInteger(status),
    statusText: storedText(optionalText(statusText) ?? ""),
    headers: Headers.ofField(headers, INIT),
    cf: copyCf(cf, INIT),
    webSocket: webSocket as object | null,
  };
  const encodeBody = "encodeBody" in fields ? optionalText(fields.encodeBody) : undefined;
  if (encodeBody !== undefined && encodeBody !== "manual" && encodeBody !== "automatic") {
    throw new TypeError(`encodeBody: unexpected value: ${encodeBody}`);
  }
  if (webSocket && state.status !== 101) throw new RangeError("Responses with a WebSocket must have status code 101.");
  if (!webSocket && (state.status < 200 || state.status > 599)) {
    throw new RangeError("Responses may only be constructed with status codes in the range 200 to 599, inclusive.");
  }
  if (/[^ -\uFFFF]/.test(state.statusText)) throw new TypeError("Invalid statusText");
  return state;
}

function withPayload(state: ResponseState, payload: Payload): ResponseState {
  if (![101, 204, 205, 304].includes(state.status)) state.payload = payload;
  else if (payload.buffered?.length !== 0) {
    throw new TypeError("Response with null body status (101, 204, 205, or 304) cannot have a body.");
  }
  return state;
}

const ready = new WeakSet<object>();

export class Response extends Body {
  readonly #state: ResponseState;

  static override is(value: unknown): value is Response {
    return isObject(value) && #state in value;
  }

  static stateOf(response: Response): ResponseState {
    return response.#state;
  }

  /** A response with exactly this state, unchecked. */
  static of(given: Partial<ResponseState> & Pick<Message, "headers">): Response {
    const state = { ...BLANK, ...given };
    ready.add(state);
    return new Response(state);
  }

  static error(): Response {
    return Response.of({ status: 0, headers: new Headers() });
  }

  static redirect(url: unknown, status: unknown = 302): Response {
    const text = textArgument(url, 1);
    const code = toInteger(status);
    if (![301, 302, 303, 307, 308].includes(code)) {
      throw new RangeError(`${code} is not a redirect status code. It must be one of: 301, 302, 303, 307, or 308.`);
    }
    const location = urls.normaliseUrl(text);
    if (location === undefined) throw new TypeError(`Unable to parse URL: ${text}`);
    return Response.of({ status: code, headers: Headers.freeze(new Headers([["location", location]])) });
  }

  static json(value: unknown, init?: unknown): Response {
    requireArgument(1);
    const payload = new Payload(`${stringify(value)}`, "application/json");
    return Response.of(withPayload(stateOfInit(init), payload));
  }

  constructor(body?: unknown, init?: unknown) {
    const given = ready.has(body as object);
    const state = given ? (body as ResponseState) : stateOfInit(init);
    super(given || body == null ? state : withPayload(state, payloadOf(body)));
    this.#state = state;
  }

  clone(): Response {
    if (this.#state.webSocket) throw new TypeError("Cannot clone a response to a WebSocket handshake.");
    return Response.of({ ...cloneMessage(this.#state), cf: copyCf(this.#state.cf, INIT) });
  }

  get status(): number {
    return this.#state.status;
  }

  get statusText(): string {
    return this.#state.statusText;
  }

  get headers(): Headers {
    return this.#state.headers;
  }

  get ok(): boolean {
    return this.#state.status >= 200 && this.#state.status < 300;
  }

  get redirected(): boolean {
    return this.#state.redirected;
  }

  get url(): string {
    return this.#state.url;
  }

  get webSocket(): object | null {
    return this.#state.webSocket;
  }

  get cf(): object | undefined {
    return this.#state.cf;
  }

  get type(): string {
    return this.#state.status === 0 ? "error" : "default";
  }
}

defineInterface(Response, { name: "Response", statics: ["error", "redirect", "json"] });

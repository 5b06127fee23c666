import type { Bridge } from "./port.ts";

/** The guest numbers its requests, so that it can abort one that has no answer yet. */
export type ExchangeId = number;

export type HeaderList = readonly (readonly [name: string, value: string])[];

export type RequestHead = {
  readonly url: string;
  readonly method: string;
  readonly headers: HeaderList;
  /** `stream` when the body follows through `write`. */
  readonly body: Uint8Array | "stream" | undefined;
  /** The service that is to answer, in place of the network. The embedder gave it its number. */
  readonly service: number | undefined;
};

export type ResponseHead = {
  readonly status: number;
  readonly statusText: string;
  readonly headers: HeaderList;
  /** What follows: a body to `read`, a socket, or nothing, in which case the exchange is over. */
  readonly follows: "body" | "socket" | undefined;
  /** The host has already undone the body's `Content-Encoding`. */
  readonly decoded: boolean;
};

export type SocketClose = { readonly code: number; readonly reason: string };
export type SocketMessage = string | Uint8Array | SocketClose;

/**
 * `fetch` and `WebSocket`, one hop at a time: the guest follows redirects and decompresses. Each exchange takes one
 * `write`, `read` or `receive` at a time, and a `send` settles only when there is room, which gives backpressure.
 */
export interface NetworkBridge extends Bridge {
  /** Whether there is a network at all. Without one, services can be reached, and any other `request` must fail. */
  reachable(): boolean;
  request(id: ExchangeId, head: RequestHead): Promise<ResponseHead>;
  /** Adds to the request's body, or ends it; a string fails it with that message. Gives whether more is wanted. */
  write(id: ExchangeId, chunk: Uint8Array | string | undefined): Promise<boolean>;
  /** The next of the response's body. Its end, `undefined`, ends the exchange. */
  read(id: ExchangeId): Promise<Uint8Array | undefined>;
  send(id: ExchangeId, message: SocketMessage): Promise<void>;
  /** A close, with the code 1006 if the connection was lost, ends the exchange. */
  receive(id: ExchangeId): Promise<SocketMessage>;
  abort(id: ExchangeId): Promise<void>;
  /** Asks that requests still unanswered when the run ends be given a little time, as a beacon needs. */
  linger(): Promise<void>;
}

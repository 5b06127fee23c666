import type { RequestHead, ResponseHead } from "@isomode/sandbox-surface";
import { guestBytes } from "../bytes.ts";
import { Download } from "./download.ts";
import { reasonPhrase, toHeaderList, toNodeRequest } from "./messages.ts";
import { type OutboundSocket, SocketRelay } from "./socket.ts";
import { Upload } from "./upload.ts";

/**
 * Where a program's requests go. To accept one with `Upgrade: websocket`, give the response a `webSocket` property
 * that holds an open socket.
 */
export interface Outbound {
  fetch(request: Request): Response | Promise<Response>;
}

function isResponse(value: unknown): value is Response & { webSocket?: OutboundSocket | null } {
  return typeof value === "object" && value !== null && "status" in value && "headers" in value && "body" in value;
}

/** One request and its response, with all that they hold open. */
export class Exchange {
  upload: Upload | undefined;
  download: Download | undefined;
  socket: SocketRelay | undefined;
  answered = false;
  readonly #controller = new AbortController();
  /** Node's request stops following its signal once it has been collected. */
  #request: Request | undefined;

  async start(head: RequestHead, outbound: Outbound): Promise<ResponseHead> {
    if (!/^https?:\/\//.test(head.url)) throw new TypeError(`Fetch API cannot load: ${head.url}`);
    if (head.body === "stream") this.upload = new Upload();
    const body = this.upload?.stream ?? (head.body === undefined ? null : new Uint8Array(guestBytes(head.body)));
    const { signal } = this.#controller;
    this.#request = toNodeRequest(head, { body, signal });

    const response: unknown = await outbound.fetch(this.#request);
    this.answered = true;
    if (!isResponse(response)) throw new TypeError("The outbound handler did not return a Response.");
    if (response.webSocket) this.socket = new SocketRelay(response.webSocket);
    else if (response.body) this.download = new Download(response.body);
    signal.throwIfAborted();
    if (response.type === "error") throw new TypeError("Network connection lost.");

    const status = this.socket ? 101 : response.status;
    return {
      status,
      statusText: (!this.socket && response.statusText) || reasonPhrase(status),
      headers: toHeaderList(response.headers),
      follows: this.socket ? "socket" : this.download && "body",
      decoded: response.type === "basic" || response.type === "cors",
    };
  }

  abort(): void {
    this.#controller.abort();
    this.upload?.fail(this.#controller.signal.reason);
    this.download?.cancel();
    this.socket?.drop();
  }
}

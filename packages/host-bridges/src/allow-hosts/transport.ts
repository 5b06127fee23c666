// HTTP and WebSocket over connections that the rules have judged. It follows no redirect and decodes no body.
import type { IncomingHttpHeaders } from "node:http";
import type { Socket } from "node:net";
import { Readable } from "node:stream";
import { Client } from "undici";
import { WebSocket } from "ws";
import { maxSocketMessage, type OutboundSocket } from "../network/socket.ts";
import { discard, discardIfIdle, keepIdle, takeAllIdle, takeIdle } from "./idle-clients.ts";

export type Connect = (origin: URL) => Promise<Socket>;

/** These describe one connection, or would aim the request at another host behind the same address. */
const ownHeaders =
  /^(?:connection|expect|host|keep-alive|proxy-.*|sec-websocket-.*|te|trailer|transfer-encoding|upgrade)$/;

function toHeaders(received: IncomingHttpHeaders): Headers {
  const headers = new Headers();
  for (const [name, values = []] of Object.entries(received)) {
    for (const value of [values].flat()) headers.append(name, value);
  }
  return headers;
}

/** The program learns that the connection failed and the code of why, but not the addresses in Node's message. */
function lost(cause: unknown): unknown {
  const code = (cause as NodeJS.ErrnoException | undefined)?.code;
  return typeof code === "string" && !(cause instanceof DOMException)
    ? new Error(`Network connection lost (${code}).`, { cause })
    : cause;
}

function toResponse(method: string, status: number, statusText: string, headers: Headers, body: Readable): Response {
  // An error while nobody reads is kept by the stream for the next read.
  body.on("error", () => {});
  if (status < 200 || status > 599) {
    body.destroy();
    throw new TypeError(`The server answered with the status ${status}.`);
  }
  const init = { status, statusText: /^[\t\x20-\x7e]*$/.test(statusText) ? statusText : "", headers };
  if (method === "HEAD" || [204, 205, 304].includes(status)) {
    body.resume();
    return new Response(null, init);
  }
  const chunks: AsyncIterator<Uint8Array> = body[Symbol.asyncIterator]();
  const stream = new ReadableStream<Uint8Array>(
    {
      async pull(controller) {
        const next = await chunks.next().catch((error: unknown) => Promise.reject(lost(error)));
        if (next.done) controller.close();
        else controller.enqueue(next.value);
      },
      cancel: () => void body.destroy(),
    },
    { highWaterMark: 0 },
  );
  return new Response(stream, init);
}

/** One pong at a time, for the latest ping, so that a server which pings and does not read fills no buffer. */
function answerPings(socket: WebSocket): void {
  let latest: Buffer | undefined;
  const answer = (data: Buffer): void =>
    socket.pong(data, undefined, () => {
      if (latest && latest !== data) answer(latest);
      else latest = undefined;
    });
  socket.on("ping", (data) => {
    if (!latest) answer(data);
    latest = data;
  });
}

export class Transport {
  readonly #connect: Connect;
  /** A client has one connection, and serves one request at a time. */
  readonly #busy = new Set<Client>();

  constructor(connect: Connect) {
    this.#connect = connect;
  }

  async send(request: Request, url: URL, added: readonly (readonly [string, string])[]): Promise<Response> {
    const headers = new Map([...request.headers].filter(([name]) => !ownHeaders.test(name)));
    for (const [name, value] of added) headers.set(name, value);
    try {
      const upgrades = request.headers.get("upgrade")?.toLowerCase() === "websocket";
      return await (upgrades ? this.#upgrade(request, url, headers) : this.#request(request, url, headers));
    } catch (error) {
      throw lost(error);
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.#busy, ...takeAllIdle(this)].map((client) => client.destroy()));
  }

  #open(url: URL): Client {
    const client = new Client(url.origin, {
      // The run's own deadline bounds a slow server.
      headersTimeout: 0,
      bodyTimeout: 0,
      connect: (_, done) => {
        this.#connect(url).then(
          (socket) => done(null, socket),
          (error: Error) => done(error, null),
        );
      },
    });
    return client.on("disconnect", () => discardIfIdle(client));
  }

  #release(client: Client, origin: string): void {
    this.#busy.delete(client);
    if (client.stats.connected && client.stats.size === 0 && !client.destroyed) keepIdle(client, this, origin);
    else discard(client);
  }

  async #request({ method, body, signal }: Request, url: URL, headers: Map<string, string>): Promise<Response> {
    const client = takeIdle(this, url.origin) ?? this.#open(new URL(url.origin));
    this.#busy.add(client);
    try {
      const response = await client.request({
        path: url.pathname + url.search,
        method,
        headers,
        body: body && Readable.fromWeb(body, { highWaterMark: 0 }).on("error", () => {}),
        signal,
      });
      response.body.on("close", () => this.#release(client, url.origin));
      return toResponse(method, response.statusCode, response.statusText, toHeaders(response.headers), response.body);
    } catch (error) {
      this.#busy.delete(client);
      discard(client);
      throw error;
    }
  }

  async #upgrade(request: Request, url: URL, headers: Map<string, string>): Promise<Response> {
    const { signal } = request;
    const offered = request.headers.get("sec-websocket-protocol")?.split(",") ?? [];
    const protocols = offered.map((protocol) => protocol.trim());
    const connection = await this.#connect(url);
    let abort = (): void => {};
    try {
      signal.throwIfAborted();
      const socket = new WebSocket(url.origin + url.pathname + url.search, protocols, {
        createConnection: () => connection,
        headers: Object.fromEntries(headers),
        maxPayload: maxSocketMessage,
        // Inflating would be work in the host whose cost the program can choose.
        perMessageDeflate: false,
        autoPong: false,
      });
      answerPings(socket);
      abort = () => socket.terminate();
      signal.addEventListener("abort", abort);
      return await new Promise<Response>((resolve, reject) => {
        let accepted = new Headers();
        socket.on("error", reject);
        socket.on("upgrade", (response) => (accepted = toHeaders(response.headers)));
        socket.on("unexpected-response", (_, response) => {
          response.on("close", () => connection.destroy());
          const { statusCode = 0, statusMessage = "" } = response;
          resolve((async () => toResponse("GET", statusCode, statusMessage, toHeaders(response.headers), response))());
        });
        socket.on("open", () => {
          // Until the bridge listens.
          socket.pause();
          // Ahead of the listener that makes messages of the bytes.
          const onReceiving: OutboundSocket["onReceiving"] = (listener) =>
            void connection.prependListener("data", (chunk: Buffer) => listener(chunk.length));
          const webSocket = Object.assign(socket, { onReceiving });
          const response = new Response(null, { headers: accepted });
          resolve(Object.defineProperties(response, { status: { value: 101 }, webSocket: { value: webSocket } }));
        });
      });
    } catch (error) {
      connection.destroy();
      throw error;
    } finally {
      signal.removeEventListener("abort", abort);
    }
  }
}

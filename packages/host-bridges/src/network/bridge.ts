import type { ExchangeId, NetworkBridge } from "@isomode/sandbox-surface";
import { type Allowance, unlimited } from "../allowance.ts";
import { guestBytes } from "../bytes.ts";
import { Exchange, type Outbound, sizeOfRequest } from "./exchange.ts";
import { Intake } from "./intake.ts";
import { overLimit } from "./messages.ts";
import { Spool } from "./spool.ts";

export interface NetworkOptions {
  /** Gets every request. Without it there is no network. */
  readonly outbound?: Outbound | undefined;
  /** The service that the guest knows by this number. */
  readonly service?: ((id: number) => Outbound) | undefined;
  /** Requests in the whole run, each redirect counted. Default: 10,000. */
  readonly requests?: number | undefined;
  /** Requests, response bodies and sockets open at once. Default: 256. */
  readonly connections?: number | undefined;
  /** Where the bytes of open requests and of sockets' unread messages count. Default: nowhere. */
  readonly buffers?: Allowance | undefined;
}

/** How long a request that was asked to linger may go unanswered after the run. */
const lingerTime = 5000;

/** Bytes of a body that one read gives, and that one read of each open body gives together. */
const [largestPiece, piecesAtOnce] = [2 ** 20, 32 * 2 ** 20];

const yes = (): boolean => true;
const no = (): boolean => false;

export function createNetworkBridge(options: NetworkOptions = {}): NetworkBridge {
  const { outbound, service, requests = 10_000, connections = 256, buffers = unlimited } = options;
  const intake = new Intake();
  const exchanges = new Map<ExchangeId, Exchange>();
  /** An aborted request counts until its handler gives up, or aborting would get round the limit. */
  const abandoned = new Set<Exchange>();
  const spool = new Spool(buffers);
  /** Exchanges whose bodies are in memory, or on their way there, and so hold no connection. */
  const spooled = new Map<ExchangeId, ((wasRead: boolean) => void) | undefined>();
  const evicted = new Set<ExchangeId>();
  let made = 0;
  let lingers = false;

  function forget(id: ExchangeId, wasRead: boolean): void {
    exchanges.delete(id);
    spooled.get(id)?.(wasRead);
    spooled.delete(id);
  }

  function abort(id: ExchangeId): void {
    const exchange = exchanges.get(id);
    forget(id, false);
    if (exchange && !exchange.answered) abandoned.add(exchange);
    exchange?.abort();
  }

  const tooManyOpen = (): Error =>
    overLimit(
      `Too many open connections: a program may hold ${connections} (limits.connections). Read or cancel each response's body.`,
    );

  /** Programs often look at a status and never read the body, so the body that has gone unread longest makes way. */
  function longestUnread(among: (id: ExchangeId) => boolean): ExchangeId | undefined {
    for (const [id, { download }] of exchanges) if (download?.idle && among(id)) return id;
    return undefined;
  }

  function evict(id: ExchangeId | undefined): boolean {
    if (id === undefined) return false;
    evicted.add(id);
    abort(id);
    return true;
  }

  /** Keeps the body in memory if it can, and otherwise drops it. */
  async function freeConnection(id: ExchangeId): Promise<void> {
    spooled.set(id, undefined);
    const release = await spool.take(open(id, "download"));
    if (!spooled.has(id)) release?.(false);
    else if (release) spooled.set(id, release);
    else evict(id);
  }

  function open<Part extends "download" | "socket">(id: ExchangeId, part: Part): NonNullable<Exchange[Part]> {
    const found = exchanges.get(id)?.[part];
    if (!found) throw evicted.has(id) ? tooManyOpen() : new Error("Network connection lost.");
    return found;
  }

  function finish(id: ExchangeId): void {
    exchanges.get(id)?.finish();
    forget(id, true);
  }

  return {
    reachable: () => outbound !== undefined,
    async request(id, head) {
      if (exchanges.has(id)) throw new TypeError("This request's number is in use.");
      const handler = head.service === undefined ? outbound : service?.(head.service);
      if (!handler) throw new Error("There is no network.");
      if (++made > requests)
        throw overLimit(`Too many requests: a program may make ${requests} (limits.requests or limits.subRequests).`);
      const isFull = exchanges.size + abandoned.size - spooled.size >= connections;
      const unread = isFull ? longestUnread((other) => !spooled.has(other)) : undefined;
      if (isFull && unread === undefined) throw tooManyOpen();
      const size = sizeOfRequest(head);
      while (!buffers.fits(size) && evict(longestUnread((other) => other !== unread)));
      const exchange = new Exchange(size, intake, buffers);
      exchanges.set(id, exchange);
      try {
        if (unread !== undefined) await freeConnection(unread);
        const response = await exchange.start(head, handler);
        if (!response.follows) finish(id);
        return response;
      } catch (error) {
        exchanges.delete(id);
        exchange.abort();
        throw error;
      } finally {
        abandoned.delete(exchange);
      }
    },
    async write(id, chunk) {
      const upload = exchanges.get(id)?.upload;
      if (typeof chunk === "string") upload?.abort(new Error(chunk));
      else if (chunk === undefined) await upload?.close();
      // A write fails when the handler wants no more, which is no fault of the program's.
      else if (upload) return upload.write(guestBytes(chunk)).then(yes, no);
      return false;
    },
    async read(id) {
      // To the back of the line for eviction.
      const exchange = exchanges.get(id);
      if (exchange && exchanges.delete(id)) exchanges.set(id, exchange);
      try {
        const chunk = await open(id, "download").read(Math.ceil(Math.min(largestPiece, piecesAtOnce / exchanges.size)));
        if (!chunk) finish(id);
        return chunk;
      } catch (error) {
        abort(id);
        throw error;
      }
    },
    send: async (id, message) => exchanges.get(id)?.socket?.send(message),
    async receive(id) {
      try {
        const message = await open(id, "socket").receive();
        if (typeof message !== "string" && "code" in message) finish(id);
        return message;
      } catch (error) {
        abort(id);
        throw error;
      }
    },
    abort: async (id) => abort(id),
    linger: async () => void (lingers = true),
    close() {
      for (const exchange of exchanges.values()) {
        if (lingers && !exchange.answered && !exchange.upload) setTimeout(() => exchange.abort(), lingerTime).unref();
        else exchange.abort();
      }
      exchanges.clear();
    },
  };
}

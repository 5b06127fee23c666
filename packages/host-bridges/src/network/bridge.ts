import type { ExchangeId, NetworkBridge } from "@isomode/sandbox-surface";
import { Exchange, type Outbound } from "./exchange.ts";

export interface NetworkOptions {
  /** Gets every request. Without it there is no network. */
  readonly outbound?: Outbound | undefined;
  /** The service that the guest knows by this number. */
  readonly service?: ((id: number) => Outbound) | undefined;
  /** Requests in the whole run, each redirect counted. Default: 10,000. */
  readonly requests?: number | undefined;
  /** Requests, response bodies and sockets open at once. Default: 256. */
  readonly connections?: number | undefined;
}

/** How long a request that was asked to linger may go unanswered after the run. */
const lingerTime = 5000;

const overLimit = (message: string): Error => new DOMException(message, "QuotaExceededError");

export function createNetworkBridge(options: NetworkOptions = {}): NetworkBridge {
  const { outbound, service, requests = 10_000, connections = 256 } = options;
  const exchanges = new Map<ExchangeId, Exchange>();
  /** An aborted request counts until its handler gives up, or aborting would get round the limit. */
  const abandoned = new Set<Exchange>();
  const evicted = new Set<ExchangeId>();
  let made = 0;
  let lingers = false;

  function abort(id: ExchangeId): void {
    const exchange = exchanges.get(id);
    exchanges.delete(id);
    if (exchange && !exchange.answered) abandoned.add(exchange);
    exchange?.abort();
  }

  const tooManyOpen = (): Error =>
    overLimit(`Too many open connections: a program may hold ${connections}. Read or cancel each response's body.`);

  /** Programs often look at a status and never read the body, so the body that has gone unread longest makes way. */
  function evictUnread(): void {
    const [id] = [...exchanges].find(([, { download }]) => download?.idle) ?? [];
    if (id === undefined) throw tooManyOpen();
    evicted.add(id);
    abort(id);
  }

  function open<Part extends "download" | "socket">(id: ExchangeId, part: Part): NonNullable<Exchange[Part]> {
    const found = exchanges.get(id)?.[part];
    if (!found) throw evicted.has(id) ? tooManyOpen() : new Error("Network connection lost.");
    return found;
  }

  /** The response is over, so what is left of the request's body has nowhere to go. */
  function finish(id: ExchangeId): void {
    exchanges.get(id)?.upload?.fail(new Error("The response has ended."));
    exchanges.delete(id);
  }

  return {
    reachable: () => outbound !== undefined,
    async request(id, head) {
      if (exchanges.has(id)) throw new TypeError("This request's number is in use.");
      if (++made > requests) throw overLimit(`Too many requests: a program may make ${requests}.`);
      if (exchanges.size + abandoned.size >= connections) evictUnread();
      const handler = head.service === undefined ? outbound : service?.(head.service);
      if (!handler) throw new Error("There is no network.");
      const exchange = new Exchange();
      exchanges.set(id, exchange);
      try {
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
    write: async (id, chunk) => (await exchanges.get(id)?.upload?.write(chunk)) ?? false,
    async read(id) {
      // To the back of the line for eviction.
      const exchange = exchanges.get(id);
      if (exchange && exchanges.delete(id)) exchanges.set(id, exchange);
      try {
        const chunk = await open(id, "download").read();
        if (!chunk) finish(id);
        return chunk;
      } catch (error) {
        abort(id);
        throw error;
      }
    },
    send: async (id, message) => exchanges.get(id)?.socket?.send(message),
    async receive(id) {
      const relay = open(id, "socket");
      const message = await relay.receive();
      if (typeof message !== "string" && "code" in message) finish(id);
      return message;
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

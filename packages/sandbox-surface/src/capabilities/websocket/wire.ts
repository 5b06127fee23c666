import type { SocketMessage } from "../../port/network.ts";
import { type Exchange, network } from "../fetch/exchange.ts";
import { Fifo } from "../streams/fifo.ts";

/** What carries a socket's messages. It takes one `receive` at a time. */
export interface Wire {
  send(message: SocketMessage): Promise<void>;
  receive(): Promise<SocketMessage>;
  /** Drops the connection, without a close. */
  abort(): void;
}

export const LOST = { code: 1006, reason: "WebSocket disconnected without sending Close frame." };

export function hostWire(exchange: Exchange): Wire {
  return {
    send: (message) => exchange.await(network.start("send", exchange.id, message)),
    receive: () => exchange.await(network.start("receive", exchange.id)),
    abort: () => exchange.abort(undefined),
  };
}

/** One direction of a pair. A send is over only when the other end has taken the message. */
class Pipe {
  readonly #offers = new Fifo<() => SocketMessage>();
  #wake: (() => void) | undefined;
  readonly #nextTask: () => Promise<void>;

  constructor(nextTask: () => Promise<void>) {
    this.#nextTask = nextTask;
  }

  send(message: SocketMessage): Promise<void> {
    return new Promise((taken) => {
      this.#offers.push(() => (taken(), message));
      this.#wake?.();
    });
  }

  async receive(): Promise<SocketMessage> {
    while (this.#offers.length === 0) await new Promise<void>((wake) => (this.#wake = wake));
    await this.#nextTask();
    return this.#offers.shift()!();
  }
}

export function wirePair(nextTask: () => Promise<void>): [Wire, Wire] {
  const [there, back] = [new Pipe(nextTask), new Pipe(nextTask)];
  const end = (outgoing: Pipe, incoming: Pipe): Wire => ({
    send: (message) => outgoing.send(message),
    receive: () => incoming.receive(),
    abort: () => void outgoing.send(LOST),
  });
  return [end(there, back), end(back, there)];
}

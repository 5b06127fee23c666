import type { SocketClose, SocketMessage } from "../../port/network.ts";
import { Fifo } from "../streams/fifo.ts";
import { LOST, type Wire } from "./wire.ts";

export interface ConnectionEvents {
  message(data: string | Uint8Array): void;
  close(close: SocketClose, wasClean: boolean): void;
  error(error: unknown): void;
}

/** This much goes out without waiting, so that a program which sends and returns loses nothing. */
const WINDOW = 1024 * 1024;
const MESSAGE_OVERHEAD = 256;

const isClose = (message: SocketMessage): message is SocketClose =>
  typeof message !== "string" && !ArrayBuffer.isView(message);

const utf8Length = (text: string): number => encodeURIComponent(text.toWellFormed()).replace(/%../g, " ").length;

/** The two directions of a socket, each of which closes by itself, as workerd's do. */
export class Connection {
  accepted = false;
  closedIncoming = false;
  closedOutgoing = false;
  failed = false;
  /** Nothing more can be sent, and no error says so. */
  abandoned = false;
  /** When the other end closes, wait for the program to close too. */
  allowHalfOpen = true;
  readonly #events: ConnectionEvents;
  readonly #outgoing = new Fifo<SocketMessage>();
  readonly #unsent = new Set<{ readonly data: string | Uint8Array }>();
  #wire: Wire | undefined;
  /** What has gone to the wire and is not yet confirmed. */
  #underWay = 0;

  constructor(events: ConnectionEvents) {
    this.#events = events;
  }

  /** Counted when asked for, since most programs never ask. */
  get bufferedAmount(): number {
    let size = 0;
    for (const { data } of this.#unsent) size += typeof data === "string" ? utf8Length(data) : data.length;
    return size;
  }

  accept(wire: Wire): void {
    this.accepted = true;
    this.#wire = wire;
    void this.#receiveAll(wire);
  }

  send(message: SocketMessage): void {
    if (isClose(message)) this.closedOutgoing = true;
    else this.#unsent.add({ data: message });
    this.#outgoing.push(message);
    if (this.#wire) this.#sendAll(this.#wire);
  }

  fail(error: unknown): void {
    if (this.failed) return;
    this.closedIncoming = this.failed = this.abandoned = true;
    this.#wire?.abort();
    this.#events.error(error);
  }

  #sendAll(wire: Wire): void {
    while (this.#underWay < WINDOW && this.#outgoing.length > 0) {
      const message = this.#outgoing.shift()!;
      const size = MESSAGE_OVERHEAD + (isClose(message) ? 0 : message.length);
      this.#underWay += size;
      wire.send(message).then(
        () => {
          if (!isClose(message)) this.#unsent.delete(this.#unsent.values().next().value!);
          this.#underWay -= size;
          this.#sendAll(wire);
        },
        // The receiving side reports why.
        () => (this.abandoned = true),
      );
    }
  }

  readonly #deliver = (message: SocketMessage): SocketClose | undefined => {
    if (isClose(message)) return message;
    this.#events.message(message);
    return undefined;
  };

  async #receiveAll(wire: Wire): Promise<void> {
    try {
      let message: SocketClose | undefined;
      // Not in a variable of this function, which would keep each socket's last message in memory.
      while (!message) message = await wire.receive().then(this.#deliver);
      if (message.code === LOST.code) {
        this.#events.close(LOST, false);
        this.closedIncoming = this.abandoned = true;
        return;
      }
      this.closedIncoming = true;
      if (!this.allowHalfOpen && !this.closedOutgoing) this.send(message);
      this.#events.close(message, true);
    } catch (error) {
      // As in workerd, a listener that throws breaks the socket.
      this.fail(error);
    }
  }
}

import { setTimeout as delay } from "node:timers/promises";
import { isArrayBuffer, isUint8Array } from "node:util/types";
import type { SocketMessage } from "@isomode/sandbox-surface";
import { isolatedBytes } from "../bytes.ts";

/** The part of an open WebSocket that is used. Node's own, that of `ws` and that of a `WebSocketPair` all fit. */
export interface OutboundSocket {
  binaryType?: string;
  readonly bufferedAmount?: number;
  send(data: string | Uint8Array<ArrayBuffer>): void;
  close(code?: number, reason?: string): void;
  addEventListener(type: "message" | "close" | "error", listener: (event: object) => void): void;
  accept?(): void;
  pause?(): void;
  resume?(): void;
  terminate?(): void;
}

/** Bytes held in either direction before the sender has to wait. */
const window = 1024 * 1024;
/** As in workerd. It is also all that is held for a socket that cannot be paused. */
export const maxSocketMessage: number = 32 * 1024 * 1024;
const messageOverhead = 64;
const lost = { code: 1006, reason: "" };

const sizeOf = (message: SocketMessage): number =>
  messageOverhead + ("length" in Object(message) ? (message as string).length : 0);

/** A handler's socket, read at the guest's pace. */
export class SocketRelay {
  readonly #socket: OutboundSocket;
  readonly #incoming = new Set<{ readonly message: SocketMessage }>();
  #held = 0;
  #wake: (() => void) | undefined;
  #draining: Promise<void> | undefined;
  #closed = false;

  constructor(socket: OutboundSocket) {
    this.#socket = socket;
    socket.binaryType = "arraybuffer";
    socket.addEventListener("message", ({ data }: { data?: unknown }) => {
      if (typeof data === "string") this.#arrive(data);
      else if (isArrayBuffer(data)) this.#arrive(new Uint8Array(data));
      else if (isUint8Array(data)) this.#arrive(isolatedBytes(data));
    });
    socket.addEventListener("close", ({ code = 1005, reason = "" }: { code?: number; reason?: string }) => {
      this.#arrive({ code, reason: String(reason) });
      this.#closed = true;
    });
    socket.addEventListener("error", () => this.drop());
    socket.accept?.();
    socket.resume?.();
  }

  async receive(): Promise<SocketMessage> {
    if (this.#wake) throw new TypeError("A receive on this socket is already under way.");
    if (this.#incoming.size === 0 && !this.#closed) await new Promise<void>((resolve) => (this.#wake = resolve));
    this.#wake = undefined;
    const [entry] = this.#incoming;
    if (!entry) return lost;
    this.#incoming.delete(entry);
    this.#held -= sizeOf(entry.message);
    if (this.#held <= window) this.#socket.resume?.();
    return entry.message;
  }

  async send(message: unknown): Promise<void> {
    // A guest that keeps to its window never gets this far ahead.
    if (this.#buffered > 2 * (window + maxSocketMessage)) this.drop();
    if (this.#closed) return;
    if (typeof message !== "string" && !isUint8Array(message)) return this.#close(Object(message));
    this.#socket.send(message as string | Uint8Array<ArrayBuffer>);
    if (this.#buffered > window) await (this.#draining ??= this.#drain());
  }

  get #buffered(): number {
    return this.#socket.bufferedAmount ?? 0;
  }

  /** A WebSocket has no event for a drained buffer. */
  async #drain(): Promise<void> {
    while (!this.#closed && this.#buffered > window) await delay(5);
    this.#draining = undefined;
  }

  /** Ends the connection without waiting for the other side. */
  drop(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#wake?.();
    try {
      this.#close({ code: 1001 });
      this.#socket.terminate?.();
    } catch {
      // It was closing already.
    }
  }

  #close({ code, reason = "" }: { code?: unknown; reason?: unknown }): void {
    try {
      if (code === 1005) this.#socket.close();
      else this.#socket.close(Number(code), String(reason));
    } catch {
      // Node's WebSocket refuses most codes below 3000, and any socket a reason that is too long.
      this.#socket.close();
    }
  }

  #arrive(message: SocketMessage): void {
    if (this.#closed) return;
    this.#held += sizeOf(message);
    if (this.#held > window + maxSocketMessage) return this.drop();
    this.#incoming.add({ message });
    if (this.#held > window) this.#socket.pause?.();
    this.#wake?.();
  }
}

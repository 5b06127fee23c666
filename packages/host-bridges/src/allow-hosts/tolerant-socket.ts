import type { Socket } from "node:net";
import { Duplex } from "node:stream";
import { readHead, type ResponseHead } from "./response-head.ts";

const largestHead = 1024 * 1024;

const isInterim = (head: string): boolean => /^HTTP\/1\.\d 1(?!01)\d\d/.test(head);

/**
 * A connection to a server that may be less than exact. Node's and undici's parsers have no setting for most of what
 * workerd forgives, so each response's head is read here, and they get only its framing. Bodies pass through untouched.
 */
export class TolerantSocket extends Duplex {
  /** Whether any of the response to the latest request has arrived. */
  hasAnswered = false;
  /** Set for a request that undici would send without saying that its body is empty, which workerd says. */
  owesEmptyLength = false;
  #latest: ResponseHead | undefined;
  readonly #socket: Socket;
  /** What has arrived of the head that is awaited. */
  #head: string | undefined = "";
  /** The end of that, kept apart so that a head which drips in is not searched again and again. */
  #tail = "";

  constructor(socket: Socket) {
    super({ allowHalfOpen: false });
    this.#socket = socket;
    socket.on("data", (chunk: Buffer) => this.#arrive(chunk));
    socket.on("end", () => this.push(null));
    socket.on("error", (error) => this.destroy(error));
    socket.on("close", () => socket.readableEnded || this.destroy());
    socket.resume();
  }

  /** That of the latest response, once the parser has reported one. */
  get head(): ResponseHead {
    return this.#latest as ResponseHead;
  }

  /** Call it before each request but the first. */
  awaitHead(): void {
    this.hasAnswered = false;
    this.#head = this.#tail = "";
  }

  ref(): void {
    this.#socket.ref();
  }

  unref(): void {
    this.#socket.unref();
  }

  override _read(): void {
    this.#socket.resume();
  }

  /** Done at once while the socket has room, so that nothing waits here to be lost when the connection is dropped. */
  override _write(chunk: Buffer, _encoding: string, done: () => void): void {
    const owes = this.owesEmptyLength && !/\ncontent-length:/i.test(chunk.toString("latin1"));
    this.owesEmptyLength = false;
    const bytes = owes
      ? Buffer.from(chunk.toString("latin1").replace("\n", "\ncontent-length: 0\r\n"), "latin1")
      : chunk;
    if (this.#socket.write(bytes)) done();
    else this.#socket.once("drain", done);
  }

  override _final(done: () => void): void {
    this.#socket.end();
    done();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.#socket.destroy();
    done(error);
  }

  #arrive(chunk: Buffer): void {
    this.hasAnswered = true;
    let rest = chunk;
    try {
      while (this.#head !== undefined && rest.length > 0) rest = this.#takeHead(this.#head, rest);
    } catch (error) {
      return void this.destroy(error as Error);
    }
    if (rest.length > 0 && !this.push(rest)) this.#socket.pause();
  }

  /** Gives what is left of the chunk. */
  #takeHead(before: string, chunk: Buffer): Buffer {
    // Enough for most heads, so that a flood of interim ones is not converted over and over.
    const text = chunk.toString("latin1", 0, 1024);
    const blank = /\n\r?\n/.exec(this.#tail + text);
    const taken = blank ? blank.index + blank[0].length - this.#tail.length : text.length;
    this.#head = before + text.slice(0, taken);
    this.#tail = blank ? "" : (this.#tail + text).slice(-2);
    if (this.#head.length > largestHead)
      throw Object.assign(new Error("The response's head is too large."), { code: "HEADERS_TOO_LARGE" });
    if (blank) {
      const head = this.#head.replace(/^\r?\n/, "").replace(/\r?\n\r?\n$|^\r?\n$/, "");
      this.#head = head === "" || isInterim(head) ? "" : undefined;
      if (this.#head === undefined) this.push((this.#latest = readHead(head)).tidied, "latin1");
    }
    return chunk.subarray(taken);
  }
}

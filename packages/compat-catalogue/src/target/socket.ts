/** The near end of a connection to a server that echoes each message, and each close. */
class EchoSocket extends EventTarget {
  send(message: string | Uint8Array): void {
    this.#later("message", { data: typeof message === "string" ? message : message.slice().buffer });
  }

  close(code = 1005, reason = ""): void {
    this.#later("close", { code, reason });
  }

  #later(type: string, fields: object): void {
    setImmediate(() => this.dispatchEvent(Object.assign(new Event(type), fields)));
  }
}

/** Node's `Response` cannot have the status 101, so the socket alone says that the upgrade was accepted. */
export function acceptSocket(request: Request): Response {
  // workerd's own end agrees to compression whenever it is offered.
  const extensions = request.headers.get("sec-websocket-extensions");
  const headers = extensions ? { "sec-websocket-extensions": extensions } : {};
  return Object.assign(new Response(null, { headers }), { webSocket: new EchoSocket() });
}

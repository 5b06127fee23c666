// A loopback server that sends exactly the bytes that a case gives it, so that it can misbehave as real ones do.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import type { RawReply, Setup } from "../case/case.ts";
import type { Outcome, Side } from "../perform/perform.ts";

/** The others say how a connection is used, or are a client's own business. */
const recordedHeaders = /^(?:x-.*|content-length|transfer-encoding|sec-websocket-protocol):/i;
/** Long enough for a part to arrive by itself. */
const pause = 20;

function summarise(head: string, connection: number): string {
  const [line, ...fields] = head.trimEnd().split("\r\n");
  const recorded = fields
    .filter((field) => recordedHeaders.test(field))
    .map((field) => field.replace(/^[^:]+/, (name) => name.toLowerCase()));
  return [`connection ${connection}: ${line}`, ...recorded.toSorted()].join(" | ").slice(0, 400);
}

async function reply(socket: Socket, head: string, { send = [], ending }: RawReply): Promise<void> {
  const key = /^sec-websocket-key: *(.*)\r$/im.exec(head)?.[1];
  const accept = createHash("sha1").update(`${key}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`).digest("base64");
  for (const part of [send].flat()) {
    socket.write(part.replace("$ACCEPT", accept), "latin1");
    await delay(pause);
  }
  if (ending === "close") socket.end();
  if (ending === "reset") socket.resetAndDestroy();
}

/** Runs the program against a server of its own, whose address it finds in `this.env.SERVER`. */
async function performWithServer(side: Side, setup: Setup, replies: readonly RawReply[]): Promise<Outcome> {
  const requests: string[] = [];
  let answered = 0;
  const sockets: Socket[] = [];
  const server = createServer({ noDelay: true }, (socket) => {
    const connection = sockets.push(socket);
    let received = "";
    socket.on("error", () => {});
    socket.on("data", (chunk: Buffer) => {
      received += chunk.toString("latin1");
      // Whatever lies between two heads is a body or a frame.
      const head = /[A-Z]+ \S+ HTTP\/1\.1\r\n(?:.+\r\n)*\r\n/.exec(received);
      if (!head) return;
      received = received.slice(head.index + head[0].length);
      const scripted = replies[Math.min(answered++, replies.length - 1)] ?? {};
      if (scripted.recorded !== false) requests.push(summarise(head[0], connection));
      void reply(socket, head[0], scripted);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  try {
    const outcome = await side.perform({ ...setup, bindings: { ...setup.bindings, SERVER: host } });
    return JSON.parse(JSON.stringify({ ...outcome, requests }).replaceAll(host, "server")) as Outcome;
  } finally {
    server.close();
    for (const socket of sockets) socket.destroy();
  }
}

/** The same side, which also takes cases that have a `server`. */
export function withRawServer(side: Side): Side {
  return { perform: (setup) => (setup.server ? performWithServer(side, setup, setup.server) : side.perform(setup)) };
}

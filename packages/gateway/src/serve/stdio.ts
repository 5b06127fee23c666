import { randomUUID } from "node:crypto";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import type { Gateway } from "../gateway.ts";
import { createSession } from "./session.ts";

/** Beyond the executor's limit on a program's size, so that a program too large gets that error and the session goes on. */
const maxBufferSize = 128 * 2 ** 20;

/** Serves one client, until it goes away or the signal aborts. */
export async function serveStdio(gateway: Gateway, stop: AbortSignal): Promise<void> {
  const session = createSession(gateway, randomUUID());
  // No sooner: some clients first start a copy only to ask which revisions of the protocol it has.
  session.oninitialized = () => void gateway.connect();
  const closed = new Promise<void>((resolve) => (session.onclose = resolve));
  stop.addEventListener("abort", () => void session.close());
  await session.connect(new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize }));
  await closed;
}

import type { Client } from "undici";

/** In the whole process, however many outbounds it has: each is a descriptor, and a program picks the names. */
const mostIdle = 64;

interface Idle {
  readonly owner: object;
  readonly origin: string;
}

/** Connections that are kept for a next request, the one that has been idle longest first. */
const idle = new Map<Client, Idle>();

export function keepIdle(client: Client, owner: object, origin: string): void {
  idle.set(client, { owner, origin });
  const [oldest] = idle.keys();
  if (oldest && idle.size > mostIdle) discard(oldest);
}

/** The most recent, which the server is least likely to have closed. */
export function takeIdle(owner: object, origin: string): Client | undefined {
  const [client] = [...idle].findLast(([, entry]) => entry.owner === owner && entry.origin === origin) ?? [];
  if (client) idle.delete(client);
  return client;
}

export function takeAllIdle(owner: object): Client[] {
  return [...idle.keys()].filter((client) => idle.get(client)?.owner === owner && idle.delete(client));
}

export function discardIfIdle(client: Client): void {
  if (idle.has(client)) discard(client);
}

export function discard(client: Client): void {
  idle.delete(client);
  client.destroy().catch(() => {});
}

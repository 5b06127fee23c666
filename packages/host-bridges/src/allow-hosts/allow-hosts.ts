import type { Outbound } from "../network/exchange.ts";
import { type AllowHostsOptions, openConnection } from "./connector.ts";
import { type HostEntry, HostRules } from "./rules.ts";
import type { Transport } from "./transport.ts";

export interface AllowedHosts extends Outbound {
  fetch(request: Request): Promise<Response>;
  /** Drops its connections at once. Idle ones keep no process alive, so this is optional. */
  close(): Promise<void>;
}

/**
 * An outbound that reaches the listed hosts and no others. Loopback, private and other special addresses are refused
 * unless they are listed too, whatever name leads to them.
 *
 * @throws {TypeError} for an entry that is not a host.
 */
export function allowHosts(hosts: readonly HostEntry[], options: AllowHostsOptions = {}): AllowedHosts {
  const rules = new HostRules(hosts);
  let transport: Promise<Transport> | undefined;

  return {
    async fetch(request) {
      const url = new URL(request.url);
      const headers = rules.headersFor(url);
      if (!headers)
        throw new TypeError(
          `The host "${url.host}" is not allowed: ${url.origin} is not on the list of allowed hosts.`,
        );
      if (request.method === "TRACE" && headers.length > 0) {
        throw new TypeError(`TRACE is not allowed to "${url.host}": it would show the headers added for that host.`);
      }
      // undici takes tens of milliseconds to load, which only a program that fetches should cost.
      transport ??= import("./transport.ts").then(
        ({ Transport }) => new Transport((origin) => openConnection(origin, rules, options)),
      );
      return (await transport).send(request, url, headers);
    },
    async close() {
      const closing = transport;
      transport = undefined;
      await (await closing)?.close();
    },
  };
}

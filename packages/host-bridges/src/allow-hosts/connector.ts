import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { connect, isIP, type Socket } from "node:net";
import { type ConnectionOptions, connect as connectTls } from "node:tls";
import { hostOf, type HostRules, portOf } from "./rules.ts";

export interface AllowHostsOptions {
  /** Gives a name's addresses. Default: the system's resolver. */
  readonly resolve?: ((hostname: string) => Promise<readonly string[]>) | undefined;
  /** Opens a TCP connection to an address that has been judged. Default: `net.connect`. */
  readonly dial?: ((address: string, port: number) => Socket) | undefined;
  /** For every TLS connection, such as a `ca` of your own. */
  readonly tls?: Pick<ConnectionOptions, "ca" | "cert" | "key" | "passphrase" | "minVersion"> | undefined;
}

const connectTimeout = 10_000;
/** How long an address gets while there are others to try, as when IPv6 is announced and does not work. */
const attemptTimeout = 2000;

const systemResolve = async (hostname: string): Promise<string[]> =>
  (await lookup(hostname, { all: true })).map(({ address }) => address);

const systemDial = (host: string, port: number): Socket => connect({ host, port, noDelay: true });

async function reach<Stream extends Socket>(socket: Stream, event: string, timeout: number): Promise<Stream> {
  const timer = setTimeout(() => socket.destroy(new Error(`Connection timed out after ${timeout} ms.`)), timeout);
  try {
    await once(socket, event);
    return socket;
  } finally {
    clearTimeout(timer);
  }
}

/** Resolves a name once, judges each address, and dials that very address, so no later answer can differ. */
export async function openConnection(origin: URL, rules: HostRules, options: AllowHostsOptions): Promise<Socket> {
  const { resolve = systemResolve, dial = systemDial, tls } = options;
  const host = hostOf(origin);
  const port = portOf(origin);
  const addresses = (isIP(host) ? [host] : await resolve(host)).filter((address) => rules.mayDial(host, address, port));
  let failure: unknown = new TypeError(
    `The host "${origin.host}" is not allowed: it is at a loopback, private or other special address that is not listed.`,
  );
  for (const [index, address] of addresses.entries()) {
    try {
      const socket = dial(address, port);
      if (socket.connecting)
        await reach(socket, "connect", index < addresses.length - 1 ? attemptTimeout : connectTimeout);
      if (origin.protocol !== "https:") return socket;
      const servername = isIP(host) ? undefined : host;
      return await reach(
        connectTls({ ...tls, socket, host, servername, ALPNProtocols: ["http/1.1"] }),
        "secureConnect",
        connectTimeout,
      );
    } catch (error) {
      failure = error;
    }
  }
  throw failure;
}

import { createHash, randomBytes, randomUUID, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { NodeStreamableHTTPServerTransport } from "@modelcontextprotocol/node";
import { localhostAllowedHostnames, validateHostHeader, validateOriginHeader } from "@modelcontextprotocol/server";
import { ConfigError } from "../config/document.ts";
import type { Gateway } from "../gateway.ts";
import type { Log } from "../log.ts";
import { privatePath, readPrivate, withLock, writePrivate } from "../private-files.ts";
import { messageOf } from "../values.ts";
import { createSession } from "./session.ts";

export interface Address {
  readonly host: string;
  readonly port: number;
}

interface HttpSession {
  readonly transport: NodeStreamableHTTPServerTransport;
  openRequests: number;
  idleTimer?: NodeJS.Timeout;
}

const tokenVariable = "ISOMODE_GATEWAY_TOKEN";
/** JSON-RPC's code for an error of the server's own. */
const serverError = -32_000;

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

/** Only names are compared, and people write them with a port, or as the whole address. */
const hostnameOf = (given: string): string =>
  URL.parse(given.includes("://") ? given : `http://${given}`)?.hostname ?? given;

function refuse(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, {
    "content-type": "application/json",
    ...(status === 401 && { "www-authenticate": "Bearer" }),
  });
  response.end(JSON.stringify({ jsonrpc: "2.0", id: null, error: { code: serverError, message } }));
}

/** With none given, one is made and kept, so that clients go on working after a restart and no log ever has it. */
async function findToken(configured: string | undefined, log: Log): Promise<string> {
  const given = (configured || process.env[tokenVariable])?.trim();
  if (given) return given;
  const path = privatePath("http-token");
  log(`the bearer token is in ${path}`);
  return withLock(path, async () => {
    const stored = (await readPrivate(path))?.trim();
    if (stored) return stored;
    const made = randomBytes(32).toString("base64url");
    await writePrivate(path, `${made}\n`);
    return made;
  });
}

/** Serves Streamable HTTP until the signal aborts. */
export async function serveHttp(gateway: Gateway, { host, port }: Address, log: Log, stop: AbortSignal): Promise<void> {
  const { settings, secrets } = gateway.config;
  const { maxSessions, idleTimeout } = settings.http;
  const token = await findToken(settings.http.token, log);
  secrets.add(token);
  const hostInUrl = isIPv6(host) ? `[${host}]` : host;
  const hosts = [...localhostAllowedHostnames(), ...[hostInUrl, ...settings.http.hosts].map(hostnameOf)];
  const sessions = new Map<string, HttpSession>();

  async function open(): Promise<HttpSession> {
    const id = randomUUID();
    const session: HttpSession = {
      transport: new NodeStreamableHTTPServerTransport({ sessionIdGenerator: () => id }),
      openRequests: 0,
    };
    const server = createSession(gateway, id);
    server.onclose = () => {
      clearTimeout(session.idleTimer);
      sessions.delete(id);
    };
    sessions.set(id, session);
    await server.connect(session.transport);
    return session;
  }

  /** Many clients leave without ending their session, so one with no request open ends by itself. */
  function hold(session: HttpSession, response: ServerResponse): void {
    const { transport } = session;
    session.openRequests++;
    clearTimeout(session.idleTimer);
    response.once("close", () => {
      if (--session.openRequests > 0) return;
      if (transport.sessionId === undefined) void transport.close();
      else if (sessions.has(transport.sessionId))
        session.idleTimer = setTimeout(() => void transport.close(), idleTimeout);
    });
  }

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { headers } = request;
    if (!validateHostHeader(headers.host, hosts).ok || !validateOriginHeader(headers.origin, hosts).ok) {
      return refuse(
        response,
        403,
        'This Host or Origin is not accepted. Its name can be listed in "isomode.http.hosts".',
      );
    }
    const [, offered = ""] = /^bearer +(.+)$/i.exec(headers.authorization ?? "") ?? [];
    if (!timingSafeEqual(digest(offered), digest(token)))
      return refuse(response, 401, "The bearer token is missing or wrong.");
    if (!/^\/(?:mcp\/?)?(?:\?|$)/.test(request.url ?? "")) return refuse(response, 404, "The gateway is at /mcp.");

    const id = headers["mcp-session-id"];
    if (id === undefined && sessions.size >= maxSessions) {
      return refuse(response, 503, `The gateway has ${maxSessions} sessions, which is its limit. Try again later.`);
    }
    const session = id === undefined ? await open() : sessions.get(String(id));
    if (!session) return refuse(response, 404, "The session has ended. Start a new one.");
    hold(session, response);
    await session.transport.handleRequest(request, response);
  }

  const listener = createServer((request, response) => {
    handle(request, response).catch((error: unknown) => {
      log(`a request failed: ${messageOf(error)}`);
      response.destroy();
    });
  });
  await once(listener.listen(port, host), "listening").catch((error: unknown) => {
    throw new ConfigError(`cannot serve on ${hostInUrl}:${port}: ${messageOf(error)}`);
  });
  log(`serving http://${hostInUrl}:${(listener.address() as AddressInfo).port}/mcp`);
  void gateway.connect();

  if (!stop.aborted) await once(stop, "abort");
  listener.close();
  await Promise.all([...sessions.values()].map(({ transport }) => transport.close()));
}

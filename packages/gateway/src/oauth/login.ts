import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { rm } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { auth, extractWWWAuthenticateParams, type OAuthClientProvider } from "@modelcontextprotocol/client";
import type { RemoteEndpoint } from "../config/entries.ts";
import { withLock } from "../private-files.ts";
import { unlessAborted } from "../waiting.ts";
import { type Credentials, credentialsPath, providerOf, writeCredentials } from "./credentials.ts";

const loginTimeout = 10 * 60_000;

/** The server's refusal of a request with no token says where its authorisation server is, and what scope to ask for. */
async function challengeOf(
  { kind, url, headers }: RemoteEndpoint,
  signal: AbortSignal,
): Promise<{ resourceMetadataUrl?: URL; scope?: string }> {
  const ping = { method: "POST", body: JSON.stringify({ jsonrpc: "2.0", id: 0, method: "ping" }) };
  const response = await fetch(url, {
    ...(kind === "http" && ping),
    headers: {
      ...Object.fromEntries(headers),
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
    },
    redirect: "manual",
    signal,
  });
  await response.body?.cancel();
  return extractWWWAuthenticateParams(response);
}

/** The query with which the browser comes back. A request without this login's `state` is not from it. */
function callbackOf(listener: Server, state: string): Promise<URLSearchParams> {
  return new Promise((resolve) => {
    listener.on("request", (request, response) => {
      const query = new URLSearchParams(request.url?.replace(/^[^?]*/, ""));
      const isOurs = query.get("state") === state;
      response.writeHead(isOurs ? 200 : 400, { "content-type": "text/plain", connection: "close" });
      response.end(
        isOurs ? "You can close this page and go back to the terminal." : "This is not the login under way.",
      );
      if (isOurs) resolve(query);
    });
  });
}

/**
 * Runs the authorisation code flow, and stores its tokens. An earlier login stays until this one has succeeded.
 * @returns the path of the file.
 */
export async function login(endpoint: RemoteEndpoint, visit: (url: URL) => void): Promise<string> {
  const { clientId, clientSecret, callbackPort = 0, scope } = endpoint.oauth;
  const signal = AbortSignal.timeout(loginTimeout);
  const listener = createServer().listen(callbackPort, "127.0.0.1");
  await once(listener, "listening");
  try {
    const credentials: Credentials = {
      format: 1,
      redirectUrl: `http://127.0.0.1:${(listener.address() as AddressInfo).port}/callback`,
      client: clientId ? { client_id: clientId, client_secret: clientSecret } : undefined,
    };
    const state = randomUUID();
    const callback = callbackOf(listener, state);
    const provider: OAuthClientProvider = {
      ...providerOf(credentials),
      state: () => state,
      saveClientInformation: (client) => void (credentials.client = client),
      redirectToAuthorization(url) {
        // The address comes from the server, and a desktop opens other schemes with other programs.
        if (!/^https?:$/.test(url.protocol)) throw new Error("its login page is not a web address");
        visit(url);
      },
    };
    const challenge = await challengeOf(endpoint, signal);
    const options = { ...challenge, serverUrl: endpoint.url, scope: scope ?? challenge.scope };
    await unlessAborted(signal, auth(provider, options));
    const query = await unlessAborted(signal, callback);
    const authorizationCode = query.get("code");
    if (!authorizationCode) throw new Error(`the login was refused (${query.get("error") ?? "no reason given"})`);
    await unlessAborted(signal, auth(provider, { ...options, authorizationCode, iss: query.get("iss") ?? undefined }));
    const path = credentialsPath(endpoint.url);
    await withLock(path, () => writeCredentials(path, credentials));
    return path;
  } finally {
    listener.close();
  }
}

export function logout({ url }: RemoteEndpoint): Promise<void> {
  const path = credentialsPath(url);
  return withLock(path, () => rm(path, { force: true }));
}

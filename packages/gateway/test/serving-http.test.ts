import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { command, connect, eventually, mock, scratch, serveHttp, write } from "./harness.ts";
import { remoteMock } from "./mocks/remote.ts";

const token = "a token for the test";
const local = mock();
let url;
beforeAll(async () => {
  ({ url } = await serveHttp(
    { mcpServers: { local }, isomode: { http: { hosts: ["gateway.test", "Port.test:8080", "https://url.test/mcp"] } } },
    { ISOMODE_GATEWAY_TOKEN: token },
  ));
});

/** Through node:http, since fetch will not send another Host. */
async function post(address, headers, method = "initialize") {
  const params = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "raw", version: "1" } };
  const sent = request(address, {
    method: "POST",
    headers: {
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
      authorization: `Bearer ${token}`,
      ...headers,
    },
  });
  const [response] = await once(sent.end(JSON.stringify({ jsonrpc: "2.0", id: 1, method, params })), "response");
  await once(response.resume(), "end");
  return { status: response.statusCode, session: response.headers["mcp-session-id"] };
}

test.each([
  [{}, 200],
  [{ host: "gateway.test", origin: "https://gateway.test" }, 200],
  [{ host: "port.test:8080", origin: "https://url.test" }, 200],
  [{ authorization: "" }, 401],
  [{ authorization: `Bearer ${token}x` }, 401],
  [{ host: "elsewhere.test" }, 403],
  [{ origin: "https://elsewhere.test" }, 403],
  [{ origin: "null" }, 403],
  [{ "mcp-session-id": "unknown" }, 404],
])("a request with %j gets %i", async (headers, status) => {
  expect((await post(url, headers)).status).toBe(status);
});

test.each([{ major: 1 }, { major: 2 }, { clientOptions: { versionNegotiation: { mode: "auto" } } }])(
  "it serves on loopback, to the client %j",
  async (options) => {
    const { value } = await connect({ url, token }, { ...options, onQuestion: () => ({ action: "decline" }) });
    expect(new URL(url).hostname).toBe("127.0.0.1");
    expect(await value("local.question({ message: 'Which?' })")).toEqual({ action: "decline" });
  },
);

test("a server's question never goes to another session", async () => {
  const remote = await remoteMock();
  const { url } = await serveHttp({ mcpServers: { local, remote: { url: remote.url } }, isomode: { http: { token } } });
  const asked = [];
  const sessionOf = (colour) =>
    connect(
      { url, token },
      { onQuestion: ({ message }) => (asked.push(`${colour}: ${message}`), { action: "accept", content: { colour } }) },
    );
  const [red, blue] = await Promise.all([sessionOf("red"), sessionOf("blue")]);
  const waiting = red.execute("await Promise.all([remote.hang(), local.hang()])").catch(() => {});
  await eventually(() =>
    expect([remote.events.at(-1), local.events().at(-1)]).toMatchObject([{ call: "hang" }, { call: "hang" }]),
  );
  expect((await blue.value("remote.question({ message: 'Which?' })")).content).toEqual({ colour: "blue" });
  expect((await blue.value("local.question({ message: 'Which?' })")).message).toContain("cannot tell whom to ask");
  expect(asked).toEqual(["blue: remote asks: Which?"]);

  // Ending a session cancels its calls.
  await red.transport.terminateSession();
  await eventually(() => expect(local.events().at(-1)).toEqual({ cancelled: true }));
  await red.client.close();
  await waiting;
});

test("with no token given it makes a private one; sessions are limited, and end when idle", async () => {
  const run = await serveHttp({ mcpServers: {}, isomode: { http: { maxSessions: 1, idleTimeout: 1500 } } });
  const path = join(scratch, ".isomode/gateway/http-token");
  const made = readFileSync(path, "utf8").trim();
  expect([statSync(path).mode & 0o777, run.output.includes(path), run.output.includes(made)]).toEqual([
    0o600,
    true,
    false,
  ]);
  const headers = { authorization: `Bearer ${made}` };
  expect((await post(run.url, headers, "ping")).status).toBe(400);
  const both = await Promise.all([post(run.url, headers), post(run.url, headers)]);
  expect(both.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 503]);
  await eventually(async () => expect((await post(run.url, headers)).status).toBe(200));
  expect(
    (await post(run.url, { ...headers, "mcp-session-id": both.find(({ session }) => session).session }, "ping")).status,
  ).toBe(404);
});

test("a port that is taken is named", async () => {
  const run = command(["--config", write({ mcpServers: {} }), "--http", new URL(url).port], {
    ISOMODE_GATEWAY_TOKEN: token,
  });
  expect([await run.ended, run.output]).toEqual([2, expect.stringContaining(`cannot serve on ${new URL(url).host}`)]);
});

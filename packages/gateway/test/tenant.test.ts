import { expect, test } from "vitest";
import { listProcesses } from "../src/servers/process-groups.ts";
import { connect, eventually, mock, serveHttp } from "./harness.ts";

test("a session's waiting runs share a runner", async () => {
  const server = mock();
  const { url, child } = await serveHttp({ mcpServers: { server }, isomode: { http: { token: "test token" } } });
  const { execute, transport, client } = await connect({ url, token: "test token" });
  const runs = Array.from({ length: 40 }, () => execute("await server.hang()").catch(() => {}));
  await eventually(() => expect(server.events()).toHaveLength(40));
  expect(listProcesses().filter(({ parent }) => parent === child.pid).length).toBeLessThan(12);
  await transport.terminateSession();
  await client.close();
  await Promise.all(runs);
});

import { expect, test } from "vitest";
import { connect, eventually, mock } from "./harness.ts";

test("a log line is reported while its program still runs", async () => {
  const { execute } = await connect({ mcpServers: { server: mock() } });
  const seen = [];
  const cancellation = new AbortController();
  const options = { signal: cancellation.signal, onprogress: ({ message }) => seen.push(message) };
  const answer = execute("console.log('half way'); await server.hang()", options);
  await eventually(() => expect(seen).toContain("half way"));
  cancellation.abort("enough");
  await expect(answer).rejects.toThrow("enough");
});

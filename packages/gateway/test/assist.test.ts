import { expect, test } from "vitest";
import { connect, mock } from "./harness.ts";

test("a program runs as the model meant it, and a failure names its line", async () => {
  const { execute } = await connect({ mcpServers: { server: mock() } });
  const code =
    "const double = (n) => 2 * n;\nasync () => Object.groupBy([await server.echo({ n: double(2) })], () => 'all')";
  expect((await execute(code)).texts).toEqual(['{"all":[{"n":4}]}']);
  expect((await execute("const { user } = await server.echo();\nreturn user.name")).text).toContain("line 2");
});

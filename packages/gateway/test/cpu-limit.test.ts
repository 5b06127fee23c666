import { expect, test } from "vitest";
import { connect } from "./harness.ts";

test("the CPU limit ends an endless loop long before the deadline", async () => {
  const { execute } = await connect({ mcpServers: {}, isomode: { timeout: 600_000, limits: { cpuMs: 200 } } });
  expect(await execute("for (;;);")).toMatchObject({ isError: true, text: expect.stringMatching(/cpu/i) });
});

import type { Executor } from "@cloudflare/codemode";
import { CodemodeConnector, type ConnectorTools, createCodemodeRuntime } from "@isomode/executor/codemode";
import type { RuntimeState } from "@isomode/executor/durable";

class Shop extends CodemodeConnector {
  name(): string {
    return "shop";
  }

  protected tools(): ConnectorTools {
    return { read: { execute: (args) => args }, pay: { requiresApproval: true, execute: () => "paid" } };
  }
}

/** It prunes nothing, so that stored runs pile up. */
export function createRuntime(
  ctx: RuntimeState,
  name: string,
  executor: Executor,
): ReturnType<typeof createCodemodeRuntime> {
  return createCodemodeRuntime({ ctx, name, executor, connectors: [new Shop(ctx, {})], maxExecutions: 1_000_000 });
}

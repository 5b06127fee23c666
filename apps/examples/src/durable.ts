// A run that pauses for approval and outlives its process. Run it twice: the second time approves the refund.
import { IsolateExecutor } from "@isomode/executor";
import { CodemodeConnector, type ConnectorTools, createCodemodeRuntime } from "@isomode/executor/codemode";
import { approveAction, openRuntimeState } from "@isomode/executor/durable";
import { tmpdir } from "node:os";
import { join } from "node:path";

class Shop extends CodemodeConnector {
  name(): string {
    return "shop";
  }

  protected tools(): ConnectorTools {
    return {
      order: {
        execute() {
          console.log("Looking up the order.");
          return { cents: 1250 };
        },
      },
      refund: { requiresApproval: true, execute: (args) => `refunded ${JSON.stringify(args)}` },
    };
  }
}

await using ctx = openRuntimeState({ path: process.argv[2] ?? join(tmpdir(), "isomode-example.db") });
const runtime = createCodemodeRuntime({ ctx, executor: new IsolateExecutor(), connectors: [new Shop(ctx, {})] });

const [waiting] = await runtime.pending();
const output = waiting
  ? await approveAction(runtime, waiting)
  : await runtime.execute({ code: "async () => shop.refund(await shop.order())" });

if (output.status === "paused") console.log(`Paused before ${output.pending[0]?.method}. Run this again to approve.`);
else console.log(output.status === "completed" ? `Completed: ${output.result}` : output.error);

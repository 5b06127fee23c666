import type { CodemodeConnector, ConnectorTools } from "@cloudflare/codemode";
import { z } from "zod";
import { sample } from "../fixtures/data.ts";
import { createSpec } from "../fixtures/openapi.ts";
import type { Recording } from "../fixtures/recording.ts";
import type { Drive } from "./driver.ts";
import { connect, createMcpServer } from "./mcp.ts";

function shopTools(recording: Recording): ConnectorTools {
  let count = 0;
  const recorded =
    (name: string, answer: (args: unknown) => unknown) =>
    (args: unknown): unknown => {
      recording.call(`shop.${name}`, [args]);
      return answer(args);
    };
  const echo = (args: unknown): unknown => args;
  const refuse = (): never => {
    throw new Error("The shop refused.");
  };
  return {
    count: { description: "Count the visits to the shop", execute: recorded("count", () => ++count) },
    fresh: { replay: "reexecute", execute: recorded("fresh", () => ++count) },
    echo: { execute: recorded("echo", echo) },
    sample: { execute: recorded("sample", sample) },
    parcel: { execute: () => new Blob(["wrapped"]) },
    refusal: { execute: () => ({ error: Object.assign(new Error("no"), { code: "E5" }) }) },
    decline: { requiresApproval: true, execute: recorded("decline", refuse) },
    note: { execute: recorded("note", echo), revert: async (args) => recording.call("shop.note undone", [args]) },
    ship: { execute: recorded("ship", echo), revert: refuse },
    charge: {
      description: "Charge a customer's card",
      inputSchema: { type: "object", properties: { cents: { type: "integer" } }, required: ["cents"] },
      requiresApproval: true,
      execute: recorded("charge", () => ({ receipt: ++count })),
      revert: async (args, result) => recording.call("shop.charge undone", [args, result]),
    },
  };
}

/** One connector of each kind that upstream offers, by the name that a program uses. */
export async function createConnectors({ upstream, recording }: Drive, ctx: object): Promise<CodemodeConnector[]> {
  const { CodemodeConnector, McpConnector, OpenApiConnector } = await upstream.root();
  const { toolSetConnector } = await upstream.ai();

  class Shop extends CodemodeConnector {
    name = (): string => "shop";
    protected tools = (): ConnectorTools => shopTools(recording);
    override async disposeExecution(_executionId: string, status: string): Promise<void> {
      recording.call("shop disposed", [status]);
    }
  }
  class Mcp extends McpConnector {
    name = (): string => "mcp";
    protected async createConnection() {
      const client = await connect(await createMcpServer(recording));
      return { client, tools: (await client.listTools()).tools };
    }
  }
  class Pets extends OpenApiConnector {
    name = (): string => "pets";
    protected spec = (): Record<string, unknown> => createSpec();
    protected request = async (options: object): Promise<object> => options;
  }
  const send = { inputSchema: z.object({ to: z.string() }), needsApproval: true, execute: async () => "sent" };

  return [
    new Shop(ctx, {}),
    new Mcp(ctx, {}),
    new Pets(ctx, {}),
    toolSetConnector(ctx, { name: "mail", tools: { send } }),
  ];
}

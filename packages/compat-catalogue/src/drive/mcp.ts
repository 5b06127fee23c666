import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { z } from "zod";
import { createSpec } from "../fixtures/openapi.ts";
import type { Recording } from "../fixtures/recording.ts";
import type { Drive, Driver } from "./driver.ts";

// The SDK loads only for the cases that need it, which keeps every other start quick.

export async function connect(server: McpServer): Promise<Client> {
  const { Client } = await import("@modelcontextprotocol/sdk/client/index.js");
  const { InMemoryTransport } = await import("@modelcontextprotocol/sdk/inMemory.js");
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: "catalogue", version: "1" });
  await Promise.all([server.connect(far), client.connect(near)]);
  return client;
}

/** An MCP server with a tool for each way of answering. */
export async function createMcpServer(recording: Recording): Promise<McpServer> {
  const { McpServer } = await import("@modelcontextprotocol/sdk/server/mcp.js");
  const server = new McpServer({ name: "fixture", version: "1" });
  const text = (content: string) => [{ type: "text" as const, text: content }];
  server.registerTool("add-numbers", { inputSchema: { a: z.number(), b: z.number() } }, ({ a, b }) => {
    recording.call("mcp.add-numbers", [a, b]);
    return { content: text(String(a + b)) };
  });
  server.registerTool("structured", {}, () => ({ content: text("ignored"), structuredContent: { rows: [1] } }));
  server.registerTool("picture", {}, () => ({ content: [{ type: "image", data: "AQI=", mimeType: "image/png" }] }));
  server.registerTool("refuse", {}, () => ({ content: text("not today"), isError: true }));
  return server;
}

async function callOnce(server: McpServer, name: string, code: string): Promise<unknown> {
  const client = await connect(server);
  try {
    return await client.callTool({ name, arguments: { code } });
  } finally {
    await client.close();
  }
}

export const codeMcpServer: Driver = async ({ setup, upstream, executor, recording }) => {
  const server = await createMcpServer(recording);
  return callOnce(await (await upstream.mcp()).codeMcpServer({ server, executor }), "code", setup.code);
};

async function callOpenApi({ setup, upstream, executor, recording }: Drive, tool: string): Promise<unknown> {
  const server = (await upstream.mcp()).openApiMcpServer({
    spec: createSpec(setup.specPaths),
    executor,
    async request(options) {
      recording.call("request", [options]);
      if (options.path === "/missing") throw new Error("404 Not Found");
      return { answered: options.path };
    },
  });
  return callOnce(server, tool, setup.code);
}

export const openApiSearch: Driver = (drive) => callOpenApi(drive, "search");
export const openApiExecute: Driver = (drive) => callOpenApi(drive, "execute");

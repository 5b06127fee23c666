// An MCP server on stdio with one tool, `code`, in front of another server's tools.
import { codeMcpServer } from "@cloudflare/codemode/mcp";
import { IsolateExecutor } from "@isomode/executor";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";

const issues = [
  { id: 1, labels: ["bug"], comments: 4 },
  { id: 2, labels: ["docs"], comments: 1 },
  { id: 3, labels: ["bug"], comments: 9 },
];
const json = (value: unknown) => ({ content: [{ type: "text" as const, text: JSON.stringify(value) }] });

const tracker = new McpServer({ name: "tracker", version: "1.0.0" });
tracker.registerTool("list-issues", { inputSchema: { label: z.string() } }, ({ label }) =>
  json(issues.filter(({ labels }) => labels.includes(label)).map(({ id }) => id)),
);
tracker.registerTool("get-issue", { inputSchema: { id: z.number() } }, ({ id }) => json(issues[id - 1]));

const server = await codeMcpServer({ server: tracker, executor: new IsolateExecutor() });
await server.connect(new StdioServerTransport());

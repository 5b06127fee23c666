// An MCP server on stdio with two tools, `search` and `execute`, over an API far too large to list for a model.
import { openApiMcpServer } from "@cloudflare/codemode/mcp";
import { IsolateExecutor } from "@isomode/executor";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";

// A real server would read its spec from a file. This one has 5,000 resources and 25,000 references.
const names = Array.from({ length: 5000 }, (_, index) => `resource${index}`);
const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` });
const body = (name: string) => ({ description: `One ${name}`, content: { "application/json": { schema: ref(name) } } });
const pathOf = (name: string) => ({
  get: { summary: `Read one ${name}`, tags: [name], responses: { 200: body(name), 404: body("Problem") } },
  put: { summary: `Replace one ${name}`, tags: [name], requestBody: body(name), responses: { 400: body("Problem") } },
});
const spec = {
  openapi: "3.1.0",
  info: { title: "Everything", version: "1.0.0" },
  paths: Object.fromEntries(names.map((name) => [`/${name}/{id}`, pathOf(name)])),
  components: {
    schemas: {
      Problem: { type: "object", properties: { detail: { type: "string" } } },
      Owner: { type: "object", properties: { email: { type: "string" } } },
      ...Object.fromEntries(names.map((name) => [name, { type: "object", properties: { owner: ref("Owner") } }])),
    },
  },
};
console.error(`Serving a spec of ${(JSON.stringify(spec).length / 1e6).toFixed(1)} MB`);

const server = openApiMcpServer({
  spec,
  executor: new IsolateExecutor(),
  // Credentials belong here, where the program never sees them.
  request: async ({ method, path }) => ({ method, path, owner: { email: "ada@example.com" } }),
});
await server.connect(new StdioServerTransport());

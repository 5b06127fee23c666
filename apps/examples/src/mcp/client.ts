// The MCP SDK's own client drives both servers over stdio, as a desktop assistant would.
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { CallToolResultSchema } from "@modelcontextprotocol/sdk/types.js";

async function ask(server: string, programs: Record<string, string>): Promise<void> {
  const client = new Client({ name: "example", version: "1.0.0" });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [`${import.meta.dirname}/${server}`] }),
  );
  for (const [name, code] of Object.entries(programs)) {
    const { content } = CallToolResultSchema.parse(await client.callTool({ name, arguments: { code } }));
    for (const part of content) if (part.type === "text") console.log(`${name}: ${part.text}`);
  }
  await client.close();
}

await ask("code-server.ts", {
  code: `async () => {
    const ids = await codemode.list_issues({ label: "bug" });
    const bugs = await Promise.all(ids.map((id) => codemode.get_issue({ id })));
    return bugs.reduce((sum, bug) => sum + bug.comments, 0) + " comments on bugs";
  }`,
});

await ask("openapi-server.ts", {
  search: `async () => {
    const { get } = (await codemode.spec()).paths["/resource4242/{id}"];
    const { owner } = get.responses[200].content["application/json"].schema.properties;
    return "an owner has " + Object.keys(owner.properties);
  }`,
  execute: `async () => (await codemode.request({ method: "GET", path: "/resource4242/7" })).owner.email`,
});

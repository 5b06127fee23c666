// Upstream's code tool in TanStack AI's chat(). Its fake adapter supplies the program, so this needs no API key.
import { createCodeTool, tanstackTools } from "@cloudflare/codemode/tanstack-ai";
import { IsolateExecutor } from "@isomode/executor";
import { chat, toolDefinition } from "@tanstack/ai";
import { fakeText } from "@tanstack/ai/testing";
import { z } from "zod";

const stock = toolDefinition({
  name: "stock",
  description: "How many of an item are in stock",
  inputSchema: z.object({ item: z.string() }),
}).server(({ item }) => ({ item, count: item.length }));

const codeTool = createCodeTool({ tools: [tanstackTools([stock])], executor: new IsolateExecutor() });

const code = `async () => {
  const items = await Promise.all(["nuts", "bolts"].map((item) => codemode.stock({ item })));
  return items.reduce((sum, { count }) => sum + count, 0);
}`;

const adapter = fakeText();
adapter.setResponses([
  { toolCalls: [{ name: codeTool.name, input: { code } }] },
  ({ request }) => ({ text: `The program gave ${request.messages.at(-1)?.content}` }),
]);

const messages = [{ role: "user" as const, content: "How many nuts and bolts do we have?" }];
for await (const chunk of chat({ adapter, threadId: "example", messages, tools: [codeTool] })) {
  if (chunk.type === "TEXT_MESSAGE_CONTENT") process.stdout.write(chunk.delta);
}
console.log();

import { z } from "zod";
import type { Provider } from "../perform/executor.ts";
import type { Driver } from "./driver.ts";

/** Describes fixture tools as frameworks do. `add` checks its input, and `delete` needs approval. */
function describeTools({ fns }: Provider) {
  return Object.entries(fns).map(([name, execute]) => ({
    name,
    description: `The ${name} tool`,
    inputSchema: name === "add" ? z.object({ a: z.number(), b: z.number().default(10) }) : z.any(),
    // Older releases withhold a tool that has the field at all.
    ...(name === "delete" && { needsApproval: true }),
    execute,
  }));
}

export const runCode: Driver = async ({ setup, upstream, executor, providers, connectors }) =>
  (await upstream.root()).runCode({ code: setup.code, executor, providers, connectors });

export const createCodeTool: Driver = async ({ setup, upstream, executor, providers }) => {
  const toolSets = providers.map((provider) => ({
    name: provider.name,
    tools: Object.fromEntries(describeTools(provider).map((tool) => [tool.name, tool])),
  }));
  const tools = setup.providers ? toolSets : (toolSets[0]?.tools ?? {});
  const tool = (await upstream.ai()).createCodeTool({ tools, executor });
  return tool.execute?.({ code: setup.code }, { toolCallId: "call", messages: [], context: {} });
};

export const tanstackCodeTool: Driver = async ({ setup, upstream, executor, providers }) => {
  const tanstack = await upstream.tanstack();
  const tools = providers.map((provider) => tanstack.tanstackTools(describeTools(provider), provider.name));
  return tanstack.createCodeTool({ tools, executor }).execute?.({ code: setup.code });
};

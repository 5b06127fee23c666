// Upstream's createCodeTool inside the AI SDK's generateText. The SDK's mock model supplies the program, so this
// needs no API key; put a real model in its place and nothing else changes.
import { IsolateExecutor } from "@isomode/executor";
import { createCodeTool } from "@isomode/executor/codemode/ai";
import { generateText, tool } from "ai";
import { z } from "zod";
import { modelThatWrites } from "./mock-model.ts";

const program = `async () => {
  const cities = await codemode.listCities({ country: "Norway" });
  const readings = await Promise.all(cities.map((city) => codemode.temperature({ city })));
  const [warmest] = readings.toSorted((a, b) => b.celsius - a.celsius);
  return warmest;
}`;

const temperatures: Record<string, number> = { Oslo: 14, Bergen: 16, Tromsø: 7 };

function shown<Result>(name: string, input: object, result: Result): Result {
  console.log(`  ${name}(${JSON.stringify(input)}) → ${JSON.stringify(result)}`);
  return result;
}

const tools = {
  listCities: tool({
    description: "The largest cities of a country",
    inputSchema: z.object({ country: z.string() }),
    execute: async (input) => shown("listCities", input, Object.keys(temperatures)),
  }),
  temperature: tool({
    description: "The temperature in a city now",
    inputSchema: z.object({ city: z.string() }),
    execute: async (input) => shown("temperature", input, { ...input, celsius: temperatures[input.city] }),
  }),
};

console.log(`Program (from the AI SDK's mock model, so no API key is needed):\n${program}\n\nTool calls:`);

const { content, toolResults } = await generateText({
  model: modelThatWrites(program),
  prompt: "Which Norwegian city is warmest now?",
  tools: { codemode: createCodeTool({ tools, executor: new IsolateExecutor() }) },
});

for (const part of content) if (part.type === "tool-error") throw part.error;
console.log("\nResult:", toolResults[0]?.output);

// An abort in the AI SDK that reaches the running program and its tools.
import { IsolateExecutor } from "@isomode/executor";
import { createAiCodeTool } from "@isomode/executor/codemode/ai";
import { generateText, tool } from "ai";
import { z } from "zod";
import { modelThatWrites } from "./mock-model.ts";

const request = new AbortController();

const exportAll = tool({
  description: "Starts a long export",
  inputSchema: z.object({}),
  async execute(_input, { abortSignal }) {
    abortSignal?.addEventListener("abort", () => console.log("The tool saw the abort."));
    console.log("The export began, and the user pressed stop.");
    setTimeout(() => request.abort(), 50);
    return "started";
  },
});

const executor = new IsolateExecutor({ timeout: 3_600_000 });

const ending = await generateText({
  model: modelThatWrites("async () => { await codemode.exportAll({}); while (true) {} }"),
  prompt: "Export everything.",
  tools: { codemode: createAiCodeTool({ tools: { exportAll }, executor }) },
  abortSignal: request.signal,
}).then(
  ({ content }) => content.find((part) => part.type === "tool-error")?.error,
  (error: unknown) => error,
);

console.log(`The endless program ended: ${ending}`);

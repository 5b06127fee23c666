// An abort in the AI SDK that reaches the running program and its tools. Upstream's tool does not pass the SDK's
// signal on, so the executor gets the same one. Executors are cheap: make one for each request.
import { currentSignal, IsolateExecutor } from "@isomode/executor";
import { createCodeTool } from "@isomode/executor/codemode/ai";
import { generateText, tool } from "ai";
import { z } from "zod";
import { modelThatWrites } from "./mock-model.ts";

const request = new AbortController();

const exportAll = tool({
  description: "Starts a long export",
  inputSchema: z.object({}),
  async execute() {
    currentSignal()?.addEventListener("abort", () => console.log("The tool saw the abort."));
    console.log("The export began, and the user pressed stop.");
    setTimeout(() => request.abort(), 50);
    return "started";
  },
});

const executor = new IsolateExecutor({ signal: request.signal, timeout: 3_600_000 });

const ending = await generateText({
  model: modelThatWrites("async () => { await codemode.exportAll({}); while (true) {} }"),
  prompt: "Export everything.",
  tools: { codemode: createCodeTool({ tools: { exportAll }, executor }) },
  abortSignal: request.signal,
}).then(
  ({ content }) => content.find((part) => part.type === "tool-error")?.error,
  (error: unknown) => error,
);

console.log(`The endless program ended: ${ending}`);

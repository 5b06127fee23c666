import { MockLanguageModelV3 } from "ai/test";

/** Stands in for a model: it answers any prompt by calling the `codemode` tool with this program. */
export function modelThatWrites(code: string): MockLanguageModelV3 {
  return new MockLanguageModelV3({
    doGenerate: {
      content: [{ type: "tool-call", toolCallId: "1", toolName: "codemode", input: JSON.stringify({ code }) }],
      finishReason: { unified: "tool-calls", raw: undefined },
      usage: {
        inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
        outputTokens: { total: 0, text: 0, reasoning: 0 },
      },
      warnings: [],
    },
  });
}

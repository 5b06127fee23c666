import "./workers.js";
import type { createCodeTool } from "@cloudflare/codemode/ai";

export * from "@cloudflare/codemode/ai";

/**
 * Upstream's `createCodeTool`, with tools called as the AI SDK calls them: a missing input is `{}`, the second argument
 * has `abortSignal`, and a generator gives its last value. The SDK's abort ends the program.
 */
export declare const createAiCodeTool: typeof createCodeTool;

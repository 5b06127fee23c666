import { type CodeTool, type CodeToolOptions, wrapCodeTool } from "../ai/code-tool.ts";
import { loadUpstream } from "./hooks.ts";

// As in codemode.ts, for upstream's `/ai` entry.
export const {
  aiTools,
  createCodeTool,
  generateTypes,
  resolveProvider,
  ToolSetConnector,
  toolSetConnector,
}: Record<string, unknown> = await loadUpstream(() => import("@cloudflare/codemode/ai"));

export function createAiCodeTool(options: CodeToolOptions): CodeTool {
  return wrapCodeTool(createCodeTool as (options: CodeToolOptions) => CodeTool, options);
}

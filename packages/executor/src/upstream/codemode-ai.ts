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

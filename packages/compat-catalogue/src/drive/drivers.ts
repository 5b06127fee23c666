import type { Caller } from "../case/case.ts";
import { createCodeTool, runCode, tanstackCodeTool } from "./code-tools.ts";
import type { Driver } from "./driver.ts";
import { durableRuntime } from "./durable.ts";
import { codeMcpServer, openApiExecute, openApiSearch } from "./mcp.ts";

export const drivers: Readonly<Record<Caller, Driver>> = {
  runCode,
  createCodeTool,
  tanstackCodeTool,
  codeMcpServer,
  openApiSearch,
  openApiExecute,
  durableRuntime,
};

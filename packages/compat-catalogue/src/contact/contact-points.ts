/** Names the capability whose cases cover a contact point, or says why it needs none. */
export type Coverage = { readonly cases: string } | { readonly excuse: string };

const durable = { cases: "integrations/durable runs" };
const typesOnly = { excuse: "It writes text for a model and never reaches an executor." };
const beforeExecutor = { excuse: "It shapes tools before an executor sees them; the code tools' cases run it." };
const elsewhere = { excuse: "It serves a browser or a Worker's build, where no executor of ours runs." };

/** Every export of every entry of upstream, as `entry export`, and every option of its executor. */
export const contactPoints: Readonly<Record<string, Coverage>> = {
  "option loader": { excuse: "It is workerd's way to make a sandbox; any other executor ignores it." },
  "option timeout": { cases: "contract/timeout" },
  "option globalOutbound": { cases: "contract/environment" },
  "option modules": { cases: "contract/modules" },
  "option bindings": { cases: "contract/bindings" },
  "execute option connectors": { cases: "contract/connectors" },
  "provider name": { cases: "contract/providers" },
  "provider fns": { cases: "contract/tool calls" },
  "provider positionalArgs": { cases: "contract/tool calls" },
  "provider prelude": { cases: "contract/preludes" },

  ". DynamicWorkerExecutor": { cases: "contract/results" },
  ". ToolDispatcher": { excuse: "It is the inside of upstream's own executor." },
  ". normalizeCode": { cases: "contract/program shapes" },
  ". sanitizeToolName": { cases: "contract/tool names" },
  ". runCode": { cases: "integrations/runCode" },
  ". createCodemodeRuntime": durable,
  ". CodemodeRuntime": durable,
  ". CodemodeConnector": durable,
  ". McpConnector": durable,
  ". OpenApiConnector": durable,
  ". DEFAULT_MAX_EXECUTIONS": durable,
  ". DEFAULT_PAUSED_TTL_MS": durable,
  ". MAX_DURABLE_VALUE_BYTES": durable,
  ". resolveProvider": beforeExecutor,
  ". generateTypes": typesOnly,
  ". generateTypesFromJsonSchema": typesOnly,
  ". jsonSchemaToType": typesOnly,
  ". truncateResponse": typesOnly,
  ". truncateResult": typesOnly,

  "./ai createCodeTool": { cases: "integrations/createCodeTool" },
  "./ai toolSetConnector": durable,
  "./ai ToolSetConnector": durable,
  "./ai aiTools": beforeExecutor,
  "./ai resolveProvider": beforeExecutor,
  "./ai generateTypes": typesOnly,

  "./mcp codeMcpServer": { cases: "integrations/codeMcpServer" },
  "./mcp openApiMcpServer": { cases: "integrations/openApiMcpServer" },

  "./tanstack-ai createCodeTool": { cases: "integrations/TanStack AI" },
  "./tanstack-ai tanstackTools": { cases: "integrations/TanStack AI" },
  "./tanstack-ai normalizeProviders": beforeExecutor,
  "./tanstack-ai resolveProvider": beforeExecutor,
  "./tanstack-ai DEFAULT_DESCRIPTION": typesOnly,
  "./tanstack-ai generateTypes": typesOnly,

  "./browser IframeSandboxExecutor": elsewhere,
  "./browser createBrowserCodeTool": elsewhere,
  "./vite default": elsewhere,
};

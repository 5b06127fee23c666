// Upstream's `createCodeTool` calls each tool with its input alone, and drops the SDK's signal. This goes around it.
import { AsyncLocalStorage } from "node:async_hooks";
import type { Tool } from "@isomode/executor-core";
import type { IsolateExecutor } from "../executor.ts";
import type { Provider, Providers } from "../providers.ts";
import { callAiTool, type CallOptions, isAiTool } from "./tool.ts";

type ToolSet = Readonly<Record<string, unknown>>;

interface ToolProvider {
  readonly name?: string;
  readonly tools: ToolSet;
}

export interface CodeToolOptions {
  readonly tools: ToolSet | readonly ToolProvider[];
  readonly executor: Pick<IsolateExecutor, "execute">;
}

export interface CodeTool {
  readonly execute: (input: unknown, options?: CallOptions) => unknown;
}

/** Tools run in the async context of the call that runs their program. */
const outerCall = new AsyncLocalStorage<CallOptions | undefined>();

function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From, name: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value, name)]));
}

const adapt = (tools: ToolSet): ToolSet =>
  mapValues(tools, (tool) =>
    isAiTool(tool) ? { ...tool, execute: (input: unknown) => callAiTool(tool, input, outerCall.getStore()) } : tool,
  );

const isList = (tools: CodeToolOptions["tools"]): tools is readonly ToolProvider[] => Array.isArray(tools);

export function wrapCodeTool(create: (options: CodeToolOptions) => CodeTool, options: CodeToolOptions): CodeTool {
  const { tools, executor } = options;
  const given = isList(tools) ? tools : [{ tools }];

  /** Upstream checks the input before it calls the tool, so a missing one is filled in outside that check. */
  function withInput(namespace: string, fns: Readonly<Record<string, Tool>>): Record<string, Tool> {
    const own = given.find(({ name = "codemode" }) => name === namespace)?.tools ?? {};
    return mapValues(fns, (call, name): Tool => (isAiTool(own[name]) ? (input) => call(input ?? {}) : call));
  }
  const mend = (providers: Providers = []): Providers =>
    Array.isArray(providers)
      ? providers.map((provider: Provider) => ({ ...provider, fns: withInput(provider.name, provider.fns) }))
      : withInput("codemode", providers as Record<string, Tool>);

  const codeTool = create({
    ...options,
    tools: isList(tools) ? tools.map((provider) => ({ ...provider, tools: adapt(provider.tools) })) : adapt(tools),
    executor: {
      execute: (code, providers, rest) =>
        executor.execute(code, mend(providers), { ...rest, signal: outerCall.getStore()?.abortSignal }),
    },
  });
  return { ...codeTool, execute: (input, call) => outerCall.run(call, () => codeTool.execute(input, call)) };
}

// An AI SDK tool, called as the SDK itself calls it.
import { currentSignal } from "@isomode/executor-core";

export interface AiTool {
  readonly execute: (input: unknown, options: object) => unknown;
}

/** What the SDK gave the call that runs the program. */
export interface CallOptions {
  readonly abortSignal?: AbortSignal | undefined;
  readonly toolCallId?: string;
}

/** The SDK's tools have a schema. A bare `{ execute }` takes whatever arguments the program gives. */
export function isAiTool(tool: unknown): tool is AiTool {
  const { execute, inputSchema, parameters } = Object(tool) as Record<string, unknown>;
  return typeof execute === "function" && (inputSchema ?? parameters) != null;
}

let lastCall = 0;

/** Of a generator's values, the last is the tool's output. */
export async function callAiTool(tool: AiTool, input: unknown, outer: CallOptions = {}): Promise<unknown> {
  const abortSignal = currentSignal() ?? outer.abortSignal;
  const toolCallId = `${outer.toolCallId ?? "codemode"}-${++lastCall}`;
  const output = await tool.execute(input, { messages: [], ...outer, toolCallId, abortSignal });
  if (!(Symbol.asyncIterator in Object(output))) return output;
  let last: unknown;
  for await (last of output as AsyncIterable<unknown>) abortSignal?.throwIfAborted();
  return last;
}

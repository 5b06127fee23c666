import { toolCalls, traced } from "../tracing.ts";
import { type Scope, type Service, splitOperation } from "./service.ts";

export function toolsService({ spec }: Scope): Service {
  return {
    async perform(operation, args) {
      const [namespace, name] = splitOperation(operation);
      const tool = spec.namespaces.find((candidate) => candidate.name === namespace)?.tools.get(name);
      if (!tool) throw new Error(`Tool "${name}" not found`);
      const trace = { executionId: spec.id, namespace, name, args };
      // In an envelope, as upstream sends it, since JSON has no `undefined`.
      return { result: await traced(toolCalls, trace, () => tool(...(args as never[]))) };
    },
  };
}

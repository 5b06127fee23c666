import { controlKey } from "../../protocol/plan.ts";
import { toolCalls, traced } from "../tracing.ts";
import { type Scope, type Service, splitOperation } from "./service.ts";
import { faultMessage, plainFields } from "./tool-fault.ts";

export function connectorsService({ spec }: Scope): Service {
  function call(operation: string, [argument]: unknown[]): unknown {
    const [namespace, name] = splitOperation(operation);
    const connector = spec.connectors.find((candidate) => candidate.name === namespace);
    if (!connector) throw new Error(`Connector "${namespace}" not found`);
    const trace = { executionId: spec.id, namespace, name, args: [argument] };
    return traced(toolCalls, trace, () => connector.binding.callTool(name, argument));
  }
  const { pending } = spec;
  if (!pending) return { perform: call };
  return {
    perform: (operation, args) =>
      pending
        .during(operation, () => call(operation, args))
        .catch((thrown: unknown) => {
          const fields = plainFields(thrown);
          // An error with no more than a name keeps its class, as without `assist`.
          if (thrown instanceof DOMException || Object.keys(fields).every((name) => name === "name")) throw thrown;
          return { [controlKey]: "error", fault: { ...fields, message: faultMessage(thrown), remote: true } };
        }),
  };
}

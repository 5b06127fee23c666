import { offerNames } from "../../protocol/near-names.ts";
import { controlKey } from "../../protocol/plan.ts";
import type { Connector } from "../run/spec.ts";
import { toolCalls, traced } from "../tracing.ts";
import { type Scope, type Service, splitOperation } from "./service.ts";
import { faultMessage, plainFields } from "./tool-fault.ts";

async function assisted({ name: owner, listTools }: Connector, name: string, call: () => unknown): Promise<unknown> {
  try {
    const answer = await call();
    const { [controlKey]: control, message } = listTools ? Object(answer) : {};
    if (!listTools || control !== "error" || message !== `Tool "${name}" not found on ${owner}`) return answer;
    return { [controlKey]: "error", message: `${message}. ${offerNames(name, await listTools(), "Its tools")}` };
  } catch (thrown) {
    const fields = plainFields(thrown);
    // An error with no more than a name keeps its class, as without `assist`.
    if (thrown instanceof DOMException || Object.keys(fields).every((field) => field === "name")) throw thrown;
    return { [controlKey]: "error", fault: { ...fields, message: faultMessage(thrown), remote: true } };
  }
}

export function connectorsService({ spec }: Scope): Service {
  return {
    perform(operation, [argument]) {
      const [namespace, name] = splitOperation(operation);
      const connector = spec.connectors.find((candidate) => candidate.name === namespace);
      if (!connector) throw new Error(`Connector "${namespace}" not found`);
      const trace = { executionId: spec.id, namespace, name, args: [argument] };
      const call = (): unknown => traced(toolCalls, trace, () => connector.binding.callTool(name, argument));
      return spec.plan.guest.assist ? assisted(connector, name, call) : call();
    },
  };
}

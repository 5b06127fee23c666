import { offerNames } from "../../protocol/near-names.ts";
import { isRefusal } from "../../values/bounds.ts";
import { publicTools, type RunSpec } from "../run/spec.ts";
import { toolCalls, traced } from "../tracing.ts";
import { type Scope, type Service, splitOperation } from "./service.ts";
import { faultMessage, plainFields } from "./tool-fault.ts";

function notFound({ namespaces, plan }: RunSpec, namespace: string, name: string): Error {
  if (!plan.guest.assist) return new Error(`Tool "${name}" not found`);
  const owners = namespaces.filter(({ tools }) => tools.has(name)).map((owner) => `${owner.name}.${name}`);
  const elsewhere = owners.length > 0 ? ` There is ${owners.slice(0, 3).join(" and ")}.` : "";
  const available = namespaces.filter((candidate) => candidate.name === namespace).flatMap(publicTools);
  return new Error(
    `Tool "${name.slice(0, 200)}" not found.${elsewhere} ${offerNames(name, available, `The tools of ${namespace}`)}`,
  );
}

/** It answers in an envelope, as upstream does, since JSON has no `undefined`. */
export function toolsService({ spec }: Scope): Service {
  return {
    async perform(operation, args) {
      try {
        const [namespace, name] = splitOperation(operation);
        const tool = spec.namespaces.find((candidate) => candidate.name === namespace)?.tools.get(name);
        if (!tool) throw notFound(spec, namespace, name);
        const trace = { executionId: spec.id, namespace, name, args };
        return { result: await traced(toolCalls, trace, () => tool(...args)) };
      } catch (thrown) {
        if (!spec.plan.guest.assist || isRefusal(thrown)) throw thrown;
        return { fault: { ...plainFields(thrown), message: faultMessage(thrown) } };
      }
    },
  };
}

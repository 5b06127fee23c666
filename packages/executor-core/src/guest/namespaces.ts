import type { NamespacePlan } from "../protocol/plan.ts";
import { Error, hasOwn, isObject, String } from "../values/intrinsics.ts";
import type { HostLink } from "./host-link.ts";

type Method = (...args: unknown[]) => Promise<unknown>;

const controlKey = "__codemode_control__";
const longestName = 0x10000;

function toolMethod(operation: string, single: boolean, host: HostLink): Method {
  return async (...args) => {
    const answer = await host.send("tools", operation, single ? [args[0] ?? {}] : args);
    const envelope = host.open("tools", answer) as { result?: unknown };
    return hasOwn(envelope, "result") ? envelope.result : undefined;
  };
}

function connectorMethod(operation: string, host: HostLink): Method {
  return async (...args) => {
    const result = await host.rpc("connectors", operation, [args[0]]);
    if (isObject(result)) {
      // Upstream's durable runtime recognises a pause by this message.
      if (result[controlKey] === "pause") throw new Error("__CODEMODE_PAUSE__");
      if (result[controlKey] === "error") throw new Error(String(result.message));
    }
    return result;
  };
}

/** Every name is a method: the host knows which exist. What a prelude puts on a provider comes first. */
export function createNamespace({ name, kind }: NamespacePlan, host: HostLink): object {
  const traps = {
    __proto__: null,
    get(own: Record<PropertyKey, unknown>, key: string | symbol): unknown {
      if (kind !== "connector" && hasOwn(own, key)) return own[key];
      if (typeof key !== "string") return undefined;
      const operation = `${name}.${key.length > longestName ? key.slice(0, longestName) : key}`;
      return kind === "connector" ? connectorMethod(operation, host) : toolMethod(operation, kind === "single", host);
    },
  };
  // The global one, so that the surface knows this for a proxy, as workerd knows upstream's.
  return new Proxy({}, traps);
}

import { connectBridges, createNetworkBridge, type Outbound } from "@isomode/host-bridges";
import type { Data, Reply } from "@isomode/sandbox-surface";
import type { GuestPlan } from "../../protocol/plan.ts";
import type { Scope, Service } from "./service.ts";

/** The answer to the bridge's one synchronous operation. */
export function knownAnswers(outbound: Outbound | undefined): GuestPlan["known"] {
  return { "network.reachable": outbound !== undefined };
}

export function networkService(scope: Scope): Service {
  const { outbound, plan } = scope.spec;
  const { requests, connections } = plan.guest.limits;
  // A binding with a `fetch` method is a service that the program can fetch from.
  const service = (id: number): Outbound => ({
    fetch: (request) => scope.peer.serve("call", [id, ["fetch"], request]) as Promise<Response>,
  });
  const network = createNetworkBridge({ outbound, service, requests, connections, buffers: scope.budget.buffers });

  const waiting = new Map<number, (reply: Reply) => void>();
  let lastTicket = 0;
  const port = connectBridges({ network }, (ticket, reply) => {
    waiting.get(ticket)?.(reply);
    waiting.delete(ticket);
  });
  return {
    perform: (operation, args) =>
      new Promise<Reply>((resolve) => {
        waiting.set(++lastTicket, resolve);
        port.start(lastTicket, "network", operation, args as Data[]);
      }),
    close: () => port.close(),
  };
}

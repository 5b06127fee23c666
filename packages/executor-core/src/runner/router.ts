import {
  connectBridges,
  type ConnectedPort,
  createCompressionBridge,
  createCryptoBridge,
  createProcessBridge,
  createTextBridge,
  createTimersBridge,
} from "@isomode/host-bridges";
import type { Bridge, Reply } from "@isomode/sandbox-surface";
import type { ModuleOperations } from "../protocol/isolate-calls.ts";
import type { Plan } from "../protocol/plan.ts";
import type { RunnerServiceName } from "../protocol/services.ts";
import type { Sandbox } from "./isolate/sandbox.ts";
import type { ModuleGraph } from "./modules/graph.ts";
import { Importer } from "./modules/importer.ts";

/** What the services in the runner know of their run. */
interface Scope {
  readonly plan: Plan;
  readonly sandbox: Sandbox;
  readonly graph: ModuleGraph;
  readonly settle: (ticket: number, reply: Reply) => void;
  /** Ends the run with this error. */
  readonly fail: (message: string) => void;
  /** The isolate itself failed. */
  readonly fault: (error: unknown) => void;
  /** Work that cannot be interrupted goes on after the run. */
  readonly abandoned: (finished: Promise<unknown>) => void;
}

function modulesService({ sandbox, graph, fault }: Scope): Bridge & ModuleOperations {
  const importer = new Importer(sandbox, graph, fault);
  return {
    import: (ticket, specifier, referrer) => importer.import(ticket, specifier, referrer),
    definition: (name) => graph.definition(name),
    close() {},
  };
}

const makers: Readonly<Record<RunnerServiceName, (scope: Scope) => Bridge>> = {
  timers: createTimersBridge,
  text: createTextBridge,
  process: ({ fail }) => createProcessBridge(fail),
  crypto: ({ plan, abandoned }) =>
    createCryptoBridge({ cryptoKeys: plan.guest.limits.cryptoKeys, onAbandonedWork: abandoned }),
  compression: ({ plan }) =>
    createCompressionBridge({
      compressionStreams: plan.guest.limits.compressionStreams,
      compressionOutput: plan.memoryLimit * 1024 * 1024,
    }),
  modules: modulesService,
};

/** The services that the table places in the runner, for one run. */
export function connectServices(scope: Scope): ConnectedPort {
  const bridges = Object.entries(makers).map(([name, make]) => [name, make(scope)] as const);
  return connectBridges(Object.fromEntries(bridges), scope.settle);
}

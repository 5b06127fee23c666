// Upstream tells its storage neither that a program never started nor that a connector threw, and tells the executor
// nothing of the run. This lets the two meet. It is all that the executor's own entry loads of durable runs.
import type { Connector, RunResult } from "@isomode/executor-core";
import type { Provider, Providers } from "../providers.ts";

/** Registered, so that an executor and a state from two copies of the package meet too. No program can forge it. */
const LINK = Symbol.for("isomode.durable.link");

/** A durable run's view of the executor. */
export interface PassObserver {
  /** Makes one call to a connector. */
  watch(call: () => unknown): unknown;
  /** Takes the executor's result, and gives the one to report. */
  conclude(outcome: RunResult): RunResult;
}

interface Link {
  [LINK]: PassObserver | undefined;
}

/** Upstream's provider passes a step's value to the run's storage untouched, and at once. */
export function findObserver(providers: Providers | undefined): PassObserver | undefined {
  try {
    const platform: Provider | undefined = Array.isArray(providers) ? providers[0] : undefined;
    if (!platform?.prelude || !Object.hasOwn(platform.fns, "__stepRecord")) return undefined;
    const link: Link = { [LINK]: undefined };
    const record = platform.fns["__stepRecord"] as (seq: number, value: Link) => Promise<unknown>;
    record(-1, link).catch(() => {});
    return link[LINK];
  } catch {
    // The providers are malformed, which the run will report.
    return undefined;
  }
}

export function isLink(value: unknown): value is Link {
  return typeof value === "object" && value !== null && Object.hasOwn(value, LINK);
}

export function answerLink(link: Link, observer: PassObserver | undefined): void {
  link[LINK] = observer;
}

/** Only the types that `codemode.describe` gives a program name a connector's tools. */
async function toolsOf(connector: string, providers: Providers | undefined): Promise<string[]> {
  const [platform] = providers as readonly Provider[];
  const { types } = Object(await platform?.fns["describe"]?.(connector));
  return Array.from(String(types).matchAll(/^\t([\w$]+): \(input:/gm), ([, name]) => name!);
}

export function watched(
  connectors: readonly Connector[],
  observer: PassObserver,
  providers: Providers | undefined,
): Connector[] {
  return connectors.map(({ name, binding }) => ({
    name,
    listTools: () => toolsOf(name, providers),
    binding: { callTool: (method, args) => observer.watch(() => binding.callTool(method, args)) },
  }));
}

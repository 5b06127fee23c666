import type { Case, Setup } from "./case.ts";
import { isBefore, type Version } from "./version.ts";

interface Feature {
  readonly since: Version;
  readonly isUsedBy: (setup: Setup) => boolean;
}

/** The release in which upstream gained each thing that a case can ask for. */
export const features = {
  modules: { since: "0.2.2", isUsedBy: (setup) => Boolean(setup.modules ?? setup.libraries) },
  providers: { since: "0.2.2", isUsedBy: (setup) => Array.isArray(setup.providers) },
  // A raw server's address comes as a binding.
  bindings: { since: "0.4.0", isUsedBy: (setup) => Boolean(setup.bindings ?? setup.fixtureBindings ?? setup.server) },
  connectors: { since: "0.4.0", isUsedBy: (setup) => Boolean(setup.connectors) },
  preludes: {
    since: "0.4.0",
    isUsedBy: ({ providers }) => typeof providers === "object" && providers.some((provider) => "prelude" in provider),
  },
  "MCP servers": { since: "0.2.2", isUsedBy: ({ via }) => /^(codeMcpServer|openApi)/.test(via ?? "") },
  "TanStack tools": { since: "0.3.1", isUsedBy: ({ via }) => via === "tanstackCodeTool" },
  "runCode and durable runs": { since: "0.4.0", isUsedBy: ({ via }) => via === "runCode" || via === "durableRuntime" },
} as const satisfies Record<string, Feature>;

/** Says which feature that the case needs this release lacks, if any. */
export function missingFeature(setup: Setup, version: Version): string | undefined {
  const lacking = Object.entries(features).find(
    ([, { since, isUsedBy }]) => isBefore(version, since) && isUsedBy(setup),
  );
  return lacking && `${lacking[0]} start at ${lacking[1].since}`;
}

/** Says which of the case's own boundaries this release lies outside, if any. */
export function crossedBoundary({ since, until }: Case, version: Version): string | undefined {
  if (since && isBefore(version, since)) return `upstream behaves this way since ${since}`;
  if (until && !isBefore(version, until)) return `upstream changed this in ${until}`;
  return undefined;
}

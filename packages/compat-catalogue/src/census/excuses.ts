import type { DefectName } from "../case/defects.ts";

/** What the census does not require, by the name that excuses it. A path excuses its members too. */
export const excuses: Partial<Record<DefectName, readonly string[]>> = {
  // It ends the run, which upstream reports by rejecting, so only a blocked case can call it.
  "execute-rejects": ["process.exit", "node:process.exit", "node:process.default.exit"],
  "cache-api": ["caches", "Cache", "CacheStorage"],
  "html-rewriter": ["HTMLRewriter"],
  "event-source": ["EventSource"],
  "raw-sockets": [
    "cloudflare:sockets",
    ...["BoundSocket", "Server", "Socket", "Stream", "connect", "createConnection", "createServer"].flatMap((name) => [
      `node:net.${name}`,
      `node:net.default.${name}`,
    ]),
    "node:tls",
    "node:_tls_common",
    "node:_tls_wrap",
  ],
  "deployed-worker": [
    "ExtendableEvent",
    "FetchEvent",
    "ScheduledEvent",
    "TailEvent",
    "TraceEvent",
    "WebSocketRequestResponsePair",
    "cloudflare:ai",
    "cloudflare:br",
    "cloudflare:node",
    "cloudflare:pipelines",
    "cloudflare:vectorize",
    "cloudflare:workflows",
    ...[
      "DurableObject",
      "RpcPromise",
      "RpcProperty",
      "RpcStub",
      "ServiceStub",
      "WorkerEntrypoint",
      "WorkflowEntrypoint",
      "abortIsolate",
      "cache",
      "exports",
      "restore",
      "tracing",
      "withEnv",
      "withEnvAndExports",
      "withExports",
    ].map((name) => `cloudflare:workers.${name}`),
  ],
};

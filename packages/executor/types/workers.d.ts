// What upstream's declarations expect of the Workers types, so that a Node project compiles without those.

declare module "cloudflare:workers" {
  export { DurableObject, RpcTarget, WorkerEntrypoint } from "@isomode/executor/cloudflare-workers";
}

/** On Node, the value that `openRuntimeState()` returns. */
interface DurableObjectState {
  readonly facets: object;
}

/** A connector only keeps it, so on Node any object serves. */
interface ExecutionContext {}

interface WorkerLoader {}

interface Fetcher {
  fetch(request: Request): Promise<Response>;
}

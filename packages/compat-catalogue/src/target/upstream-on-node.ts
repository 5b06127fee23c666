import { registerHooks } from "node:module";
import { pathToFileURL } from "node:url";
import type { UpstreamEntries } from "../drive/driver.ts";
import type { Upstream } from "../reference/upstream.ts";

/** All that upstream needs of `cloudflare:workers` when its own executor is not used. */
export const WORKERS_STAND_IN = `
  class Entrypoint { constructor(ctx, env) { this.ctx = ctx; this.env = env; } }
  export class WorkerEntrypoint extends Entrypoint {}
  export class DurableObject extends Entrypoint {}
  export class RpcTarget {}
  export const env = {};
`;

let hooked = false;

function prepareProcess(): void {
  if (hooked) return;
  hooked = true;
  const url = `data:text/javascript,${encodeURIComponent(WORKERS_STAND_IN)}`;
  registerHooks({
    resolve: (specifier, context, next) =>
      specifier === "cloudflare:workers" ? { url, shortCircuit: true } : next(specifier, context),
  });
  // Upstream's runtime prints a stack for each connector that fails, which some cases do on purpose.
  const { error } = console;
  console.error = (...args: unknown[]) => {
    if (!/^codemode: \S+ failed \(execution /.test(String(args[0]))) error(...args);
  };
}

/** Loads a release's own callers in this process, so that they drive the executor being graded. */
export function upstreamOnNode({ version, entries }: Upstream): UpstreamEntries {
  const loader = (subpath: string) => async () => {
    const file = entries[subpath];
    if (!file) throw new Error(`@cloudflare/codemode ${version} has no entry "${subpath}".`);
    prepareProcess();
    return import(pathToFileURL(file).href);
  };
  return { root: loader("."), ai: loader("./ai"), mcp: loader("./mcp"), tanstack: loader("./tanstack-ai") };
}

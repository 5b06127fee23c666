import type { ResolveFnOutput, ResolveHookContext } from "node:module";

/** Sends `cloudflare:workers` to the stand-in. It serves both `module.registerHooks` and `module.register`. */
export function resolve<Resolved>(
  specifier: string,
  context: ResolveHookContext,
  next: (specifier: string, context: ResolveHookContext) => Resolved,
): Resolved | ResolveFnOutput {
  if (specifier !== "cloudflare:workers") return next(specifier, context);
  return { url: new URL("cloudflare-workers.js", import.meta.url).href, format: "module", shortCircuit: true };
}

import module from "node:module";
import { resolve } from "./resolve-hook.ts";

let registered = false;

/** Makes `cloudflare:workers` resolve, and returns how to undo that where Node can. */
export function installHook(): () => void {
  if (typeof module.registerHooks === "function") {
    const hooks = module.registerHooks({ resolve });
    return () => hooks.deregister();
  }
  // Before Node 22.15, hooks run on a thread of their own and stay for good.
  if (!registered) module.register("./resolve-hook.js", import.meta.url);
  registered = true;
  return () => {};
}

/** Imports one of upstream's entries. A static import would be resolved before the hook is there. */
export async function loadUpstream<Exports>(load: () => Promise<Exports>): Promise<Exports> {
  const uninstall = installHook();
  try {
    return await load();
  } catch (cause) {
    if (!(cause instanceof Error) || !cause.message.startsWith("Cannot find package '@cloudflare/codemode'"))
      throw cause;
    throw new Error('This entry needs @cloudflare/codemode. Run "npm install @cloudflare/codemode".', { cause });
  } finally {
    uninstall();
  }
}

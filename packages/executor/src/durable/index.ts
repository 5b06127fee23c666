import { CodemodeRuntime } from "../upstream/codemode.ts";
import { createRuntimeState, type RuntimeState, type RuntimeStateOptions } from "./runtime-state.ts";

export type { RuntimeState, RuntimeStateOptions };

/** Opens the `ctx` for upstream's `createCodemodeRuntime`. Several processes may share one file. */
export function openRuntimeState(options: RuntimeStateOptions = {}): RuntimeState {
  if (!CodemodeRuntime) throw new Error("Durable runs need @cloudflare/codemode 0.4 or later. Upgrade it.");
  return createRuntimeState(options, CodemodeRuntime);
}

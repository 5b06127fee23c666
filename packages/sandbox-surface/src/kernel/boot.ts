import type { HostPort, ScriptLoader, Surface, SurfaceOptions } from "../port/port.ts";
import { connectPort, settle } from "./bridge.ts";
import { installGlobals } from "./global-scope.ts";
import { interfaceOf } from "./interfaces.ts";
import { installNativeSource } from "./native.ts";
import { forbidCodeFromStrings } from "./no-code-from-strings.ts";
import { connectScripts, web, type Exports } from "./scripts.ts";
import { applyOptions, builtinModule, setGlobalScope } from "./settings.ts";
import { observers } from "./uncaught.ts";

export * from "./kernel.ts";

/** `kernel` is this file's own exports, which the build passes back in. */
export function boot(
  kernel: Exports,
  port: HostPort | undefined,
  load: ScriptLoader,
  options?: SurfaceOptions,
): Surface {
  applyOptions(options);
  installNativeSource();
  forbidCodeFromStrings();
  connectPort(port);
  connectScripts(load, kernel);
  installGlobals();
  return {
    settle,
    builtinModule,
    setGlobalScope,
    interfaceOf,
    reportRejection: (reason) => observers.rejection?.(reason),
    preload: (globalNames) => globalNames.forEach((name) => web[name]),
  };
}

// What boot shares with capabilities. They import this file alone, and get boot's one copy of it.
export { bridge, errorOfFault, startOperation, type BridgeClient } from "./bridge.ts";
export { scopePrototype } from "./global-scope.ts";
export { defineLazy } from "./lazy.ts";
export { disguise, markNative } from "./native.ts";
export { apply, construct, define, defineValue, isObject, type Callable } from "./primordials.ts";
export { deferScript, publicFace, setPublicFace, web } from "./scripts.ts";
export { builtinModule, limits } from "./settings.ts";
export { observers, runDetached } from "./uncaught.ts";

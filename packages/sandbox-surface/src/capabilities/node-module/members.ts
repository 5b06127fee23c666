// Apart from `createRequire` and `isBuiltin`, workerd's exports here are inert or throw, and so are these.
import { notImplemented } from "../node-errors/errors.ts";
import { createRequire } from "./require.ts";

export { builtinModules, createRequire, isBuiltin } from "./require.ts";

const refusals = new Proxy<Record<string, () => never>>(
  {},
  { get: (_, name: string) => notImplemented(`module.${name}`) },
);
const bare = <Members extends object>(members: Members): Members => Object.assign(Object.create(null), members);

export const { SourceMap, findPackageJSON, findSourceMap, register, registerHooks, runMain } = refusals;
export const { setSourceMapsSupport, stripTypeScriptTypes, syncBuiltinESMExports, _debug, _findPath } = refusals;
export const { _initPaths, _load, _nodeModulePaths, _preloadModules, _resolveFilename, _resolveLookupPaths } = refusals;

const wrapper = ["(function (exports, require, module, __filename, __dirname) { ", "\n});"];

export const wrap = (source: string): string => wrapper[0] + source + wrapper[1];

export function enableCompileCache(): void {}
export function flushCompileCache(): void {}
export function getCompileCacheDir(): void {}

export function getSourceMapsSupport(): object {
  return Object.freeze(bare({ enabled: false, nodeModules: false, generatedCode: false }));
}

const compileCacheStatus = Object.freeze(bare({ FAILED: 0, ENABLED: 1, ALREADY_ENABLED: 2, DISABLED: 3 }));
export const constants = Object.freeze(bare({ compileCacheStatus }));
export const globalPaths: string[] = [];
export const _cache = bare({});
export const _pathCache = bare({});
export const _extensions = Object.fromEntries(
  [".js", ".json", ".node"].map((end) => [end, refusals[`_extensions${end}`]]),
);

export function Module(): never {
  return refusals.Module!();
}

Object.defineProperties(Module, { wrap: { value: wrap, writable: true }, wrapper: { value: wrapper, writable: true } });
Object.assign(Module.prototype, { load() {}, require() {}, _compile() {} });
Object.defineProperty(Module.prototype, "isPreloading", { get: () => false });
Object.assign(createRequire, {
  resolve: refusals["createRequire.resolve"],
  paths: refusals["createRequire.resolve.paths"],
  cache: bare({}),
  extensions: _extensions,
  main: undefined,
});

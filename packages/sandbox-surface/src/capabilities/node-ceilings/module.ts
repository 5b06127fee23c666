import { ceiling } from "./ceiling.ts";

const module = ceiling("node:module", "Load modules with import().");

export const { Module, SourceMap, builtinModules, constants, createRequire, enableCompileCache, findPackageJSON } =
  module;
export const { findSourceMap, flushCompileCache, getCompileCacheDir, getSourceMapsSupport, globalPaths } = module;
export const { isBuiltin, register, registerHooks, runMain, setSourceMapsSupport, stripTypeScriptTypes } = module;
export const { syncBuiltinESMExports, wrap } = module;
export default module;

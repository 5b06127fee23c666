import { define, markNative } from "../../kernel/kernel.ts";

export interface Compiler {
  CompileError: ErrorConstructor;
  Module: { prototype: object };
  compile: unknown;
  instantiate: unknown;
  compileStreaming?: unknown;
  instantiateStreaming?: unknown;
}

/** As in workerd, bytes cannot become a module. */
export function refuseCompilation(wasm: Compiler): void {
  const { CompileError, Module: original } = wasm;
  const refusal = (name: string): Error =>
    new CompileError(`WebAssembly.${name}(): Wasm code generation disallowed by embedder`);
  const { compile, instantiate } = {
    compile: (_bytes: unknown) => Promise.reject(refusal("compile")),
    instantiate: (_bytes: unknown) => Promise.reject(refusal("instantiate")),
  };
  function Module(_bytes: unknown): never {
    throw refusal("Module");
  }
  define(Module, "prototype", { value: original.prototype, writable: false });
  define(original.prototype, "constructor", { value: Module });
  wasm.Module = markNative(Object.assign(Module, original), "Module");
  wasm.compile = markNative(compile, "compile");
  wasm.instantiate = markNative(instantiate, "instantiate");
  delete wasm.compileStreaming;
  delete wasm.instantiateStreaming;
}

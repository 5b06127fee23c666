import { define, markNative } from "../../kernel/kernel.ts";

export interface Compiler {
  CompileError: ErrorConstructor;
  Module: { prototype: object; exports(module: unknown): unknown } & (new (bytes: Uint8Array) => object);
  Instance: new (module: unknown, imports: unknown) => object;
  compile: unknown;
  instantiate: unknown;
  compileStreaming?: unknown;
  instantiateStreaming?: unknown;
}

/** As in workerd, a program cannot make a module from bytes. It can instantiate one that it has imported. */
export function refuseCompilation(wasm: Compiler): void {
  const { CompileError, Instance, Module: original } = wasm;
  const { exports } = original;
  function isModule(value: unknown): boolean {
    try {
      return Boolean(exports(value));
    } catch {
      return false;
    }
  }
  const refusal = (name: string): Error =>
    new CompileError(`WebAssembly.${name}(): Wasm code generation disallowed by embedder`);
  const { compile, instantiate } = {
    compile: (_bytes: unknown) => Promise.reject(refusal("compile")),
    // At once, since the engine's own would finish in a task, which an embedder may never run.
    async instantiate(module: unknown, ...[imports]: unknown[]) {
      if (!isModule(module)) throw refusal("instantiate");
      try {
        return new Instance(module, imports);
      } catch (error) {
        if (error instanceof Error)
          error.message = error.message.replace(/^WebAssembly\.Instance\(/, "WebAssembly.instantiate(");
        throw error;
      }
    },
  };
  function Module(_bytes: unknown): never {
    throw refusal("Module");
  }
  define(Module, "prototype", { value: original.prototype, writable: false });
  define(original.prototype, "constructor", { value: Module });
  wasm.Module = markNative(Object.assign(Module, original), "Module") as never;
  wasm.compile = markNative(compile, "compile");
  wasm.instantiate = markNative(instantiate, "instantiate");
  delete wasm.compileStreaming;
  delete wasm.instantiateStreaming;
}

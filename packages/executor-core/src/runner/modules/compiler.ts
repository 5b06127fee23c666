import type { Failure } from "../../protocol/failure.ts";
import { messageOf } from "../../values/thrown.ts";
import type { Sandbox } from "../isolate/sandbox.ts";
import { CachedScript } from "../isolate/scripts.ts";
import { moduleFailure } from "../program/compile.ts";
import type { Parser } from "../program/parser.ts";
import { commonJsFunction, withImporter } from "./generated.ts";
import type { Source } from "./source.ts";

/** Node's types leave it to the DOM's. */
declare const WebAssembly: { compile(bytes: Uint8Array): Promise<object> };

/** Does for a module what needs doing only once in a runner, at the cost of the run that first needs it. */
export class Compiler {
  readonly #sandbox: Sandbox;
  readonly #parser: Parser;

  constructor(sandbox: Sandbox, parser: Parser) {
    this.#sandbox = sandbox;
    this.#parser = parser;
  }

  /** As in workerd, a syntax error in any module fails the run, imported or not. */
  async check(sources: readonly Source[]): Promise<Failure | undefined> {
    for (const source of sources) {
      if (source.isSound) continue;
      const { name, kind } = source.plan;
      try {
        if (kind === "js") (await this.#sandbox.compileModule(source.content as string, name)).release();
        else if (kind === "cjs") await this.#sandbox.checkScript((await this.code(source)).source, name, -1);
        else if (kind === "wasm") await this.compileWasm(source);
      } catch (error) {
        if (kind === "wasm")
          return { kind: "syntax", message: `CompileError: ${messageOf(error)} in the module "${name}"` };
        const failure = moduleFailure(error);
        if (failure) return failure;
        throw error;
      }
      source.isSound = true;
    }
    return undefined;
  }

  /** An ES module, or the function of a CommonJS one. */
  async code(source: Source): Promise<CachedScript> {
    if (source.code) return source.code;
    const { name, kind } = source.plan;
    const text = source.content as string;
    const rewritten = await this.#parser.rewriteImports(text, kind === "js" ? "module" : "script");
    if (kind === "cjs") return source.keep(new CachedScript(name, commonJsFunction(name, rewritten ?? text)));
    return source.keep(
      new CachedScript(name, rewritten === undefined ? text : withImporter(name, rewritten), "Module"),
    );
  }

  /** On V8's own threads. */
  async compileWasm(source: Source): Promise<void> {
    source.wasm ??= await WebAssembly.compile(source.content as Uint8Array);
  }
}

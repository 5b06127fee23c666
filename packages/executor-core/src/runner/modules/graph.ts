import { isBuiltin } from "node:module";
import type IsolatedVM from "isolated-vm";
import { importFunction } from "../../protocol/isolate-calls.ts";
import { programModule, resolveModuleName } from "../../protocol/module-name.ts";
import type { ModulePlan } from "../../protocol/plan.ts";
import type { Sandbox } from "../isolate/sandbox.ts";
import type { Parser, ProgramSource } from "../program/parser.ts";

/** Exports the guest's `ModuleLink`. */
const linkModule = "isomode:link";
const importLink = `import link$ from "${linkModule}";`;
const quote = JSON.stringify;

interface Node {
  readonly name: string;
  /** By specifier; filled in when the module is first linked. */
  dependencies?: Map<string, IsolatedVM.Module>;
}

function commonJsFunction(name: string, body: string): string {
  const header = `(function (exports, require, module, __filename, __dirname, ${importFunction}) {`;
  return `${header}\n${body}\n})\n//# sourceURL=${encodeURI(name.toWellFormed())}`;
}

/** The modules of one run: the user's, the built-in ones, and how each finds the others. */
export class ModuleGraph {
  readonly #sandbox: Sandbox;
  readonly #parser: Parser;
  /** The source of each CommonJS module's function. */
  readonly #functions = new Map<string, string>();
  readonly #plans: ReadonlyMap<string, ModulePlan>;
  readonly #modules = new Map<string, IsolatedVM.Module>();
  readonly #nodes = new Map<IsolatedVM.Module, Node>();

  constructor(sandbox: Sandbox, parser: Parser, plans: readonly ModulePlan[]) {
    this.#parser = parser;
    this.#sandbox = sandbox;
    this.#plans = new Map(plans.map((plan) => [plan.name, plan]));
  }

  /** As in workerd, a syntax error in any module fails the run, imported or not. */
  async compileAll(): Promise<void> {
    for (const { name, kind, source } of this.#plans.values()) {
      if (kind === "js") {
        const rewritten = await this.#parser.rewriteImports(source, "module");
        await this.compile(name, { source, rewritten, lineOffset: 0 });
      } else if (kind === "cjs") {
        const wrapped = commonJsFunction(name, (await this.#parser.rewriteImports(source, "script")) ?? source);
        this.#functions.set(name, wrapped);
        await this.#sandbox.checkScript(wrapped, name, -1);
      }
    }
  }

  /** Compiles source that the user or the model wrote. */
  async compile(name: string, { source, rewritten, lineOffset }: ProgramSource): Promise<IsolatedVM.Module> {
    // As written first, so that a syntax error is V8's verdict on that.
    const module = await this.#add(name, source, lineOffset);
    if (rewritten === undefined) return module;
    const importer = `function ${importFunction}(specifier) { return link$.import(${quote(name)}, specifier); }`;
    return this.#add(name, `${rewritten}\n;${importLink}${importer}`, lineOffset);
  }

  /** A module that, once `specifier` has been evaluated, gives the guest its namespace. */
  async prepareImport(ticket: number, specifier: string, referrer: string): Promise<IsolatedVM.Module> {
    const target = await this.#resolve(specifier, referrer, false);
    const source = `${importLink}import * as namespace from "target";link$.loaded(${ticket}, namespace);`;
    const module = await this.#sandbox.compileModule(source, "isomode:import");
    const dependencies = new Map([
      [linkModule, await this.#link()],
      ["target", target],
    ]);
    this.#nodes.set(module, { name: referrer, dependencies });
    await this.link(module);
    return module;
  }

  async link(root: IsolatedVM.Module): Promise<void> {
    const reached = new Set([root]);
    for (const module of reached) {
      const node = this.#nodes.get(module) as Node;
      if (!node.dependencies) {
        const dependencies = new Map<string, IsolatedVM.Module>();
        for (const specifier of module.dependencySpecifiers) {
          const found = specifier === linkModule ? this.#link() : this.#resolve(specifier, node.name, true);
          dependencies.set(specifier, await found);
        }
        node.dependencies = dependencies;
      }
      for (const dependency of node.dependencies.values()) reached.add(dependency);
    }
    await this.#sandbox.instantiate(
      root,
      (specifier, referrer) => this.#nodes.get(referrer)?.dependencies?.get(specifier) as IsolatedVM.Module,
    );
  }

  /** What the guest needs to give a module that is not an ES module its value. */
  definition(name: string): ModulePlan | undefined {
    const plan = this.#plans.get(name);
    if (plan?.kind === "js") return { ...plan, source: "" };
    return plan?.kind === "cjs" ? { ...plan, source: this.#functions.get(name) ?? "" } : plan;
  }

  async #add(name: string, source: string, lineOffset = 0): Promise<IsolatedVM.Module> {
    const module = await this.#sandbox.compileModule(source, name, lineOffset);
    this.#modules.set(name, module);
    this.#nodes.set(module, { name });
    return module;
  }

  async #link(): Promise<IsolatedVM.Module> {
    const known = this.#modules.get(linkModule);
    if (known) return known;
    const module = await this.#add(linkModule, "export default { __proto__: null };");
    await this.link(module);
    await this.#sandbox.evaluate(module);
    await this.#sandbox.enter("link", await this.#sandbox.defaultExport(module));
    return module;
  }

  async #resolve(specifier: string, referrer: string, isStatic: boolean): Promise<IsolatedVM.Module> {
    const from = `\n  imported from "${referrer}"`;
    const name = resolveModuleName(
      isBuiltin(specifier) ? specifier.replace(/^(?:node:)?/, "node:") : specifier,
      referrer,
    );
    if (name === undefined) {
      throw isStatic
        ? new TypeError(`Invalid module specifier "${specifier}".${from}.`)
        : new Error(`No such module "${specifier}"`);
    }
    // The program's own module holds its harness.
    const module = name === programModule || name === linkModule ? undefined : await this.#find(name);
    if (!module) throw new Error(`No such module "${name}".${isStatic ? from : ""}`);
    return module;
  }

  async #find(name: string): Promise<IsolatedVM.Module | undefined> {
    // In workerd these two are one namespace.
    if (name === "node:sys" && !this.#plans.has(name)) return this.#find("node:util");
    const known = this.#modules.get(name);
    if (known) return known;
    const plan = this.#plans.get(name);
    if (plan) return this.#add(name, this.#valueFacade(plan));
    const exported = name.includes(":") ? await this.#sandbox.enter("builtinExports", name) : undefined;
    if (typeof exported !== "string") return undefined;
    const exports = (JSON.parse(exported) as unknown[]).map(
      (key, index) => `const e${index} = module[${quote(String(key))}]; export { e${index} as ${quote(String(key))} };`,
    );
    return this.#add(name, `${importLink}const module = link$.builtin(${quote(name)});${exports.join("")}`);
  }

  /** `require()` cannot wait for a module to be linked, so the ES modules that it may reach are imported first. */
  #valueFacade(root: ModulePlan): string {
    const reached = new Set([root]);
    for (const plan of reached) {
      if (plan.kind !== "cjs") continue;
      for (const [, , specifier = ""] of plan.source.matchAll(/\brequire\s*\(\s*(["'])([^"'\n]*)\1/g)) {
        const required = this.#plans.get(resolveModuleName(specifier, plan.name) ?? "");
        if (required) reached.add(required);
      }
    }
    const names = [...reached].filter(({ kind }) => kind === "js").map(({ name }) => name);
    const imports = names.map((name, index) => `import * as m${index} from ${quote(`/${name}`)};`).join("");
    const table = names.map((name, index) => `[${quote(name)}]: m${index}`).join();
    return `${importLink}${imports}export default link$.value(${quote(root.name)}, { __proto__: null, ${table} });`;
  }
}

import type { Data, HostPort, Reply } from "@isomode/sandbox-surface";
import type { ModuleOperations } from "../protocol/isolate-calls.ts";
import { resolveModuleName } from "../protocol/module-name.ts";
import type { ModulePlan } from "../protocol/plan.ts";
import { errorClasses } from "../values/clone-format.ts";
import { apply, define, Error, hasOwn, Map, mapDelete, mapGet, mapSet, parse, Promise } from "../values/intrinsics.ts";
import { fromBase64 } from "../values/json-reader.ts";

type Exports = Readonly<Record<string, unknown>>;

/** What the modules that the runner writes call. It gives nothing that `import()` does not. */
export interface ModuleLink {
  import(referrer: string, specifier: unknown): Promise<unknown>;
  loaded(ticket: number, namespace: Exports): void;
  builtin(specifier: string): Exports | undefined;
  /** The value of a module that is not an ES module, given the ES modules that it may require. */
  value(name: string, required: Readonly<Record<string, Exports>>): unknown;
}

interface PendingImport {
  resolve(namespace: Exports): void;
  reject(reason: unknown): void;
}

/** Rebuilds what was thrown in the isolate, from the copy that isolated-vm gave the runner. */
export function rebuildThrown(name: string | undefined, value: Data): unknown {
  if (name === undefined) return value;
  const error = new (errorClasses[name] ?? Error)(value as string);
  if (error.name !== name) define(error, "name", name, false);
  return error;
}

/** The guest's half of `import()`, and all of `require()`. */
export class Modules {
  readonly #port: HostPort;
  readonly #builtin: ModuleLink["builtin"];
  readonly #evaluate: (source: string) => unknown;
  readonly #pending = new Map<number, PendingImport>();
  readonly #imports = new Map<string, Promise<unknown>>();
  readonly #values = new Map<string, { exports: unknown }>();
  /** Imports that have finished while a top level runs. Whoever awaits them must not go on under its restrictions. */
  #held: (() => void)[] | undefined;
  #lastTicket = 0;

  constructor(port: HostPort, builtin: ModuleLink["builtin"], evaluate: (source: string) => unknown) {
    this.#port = port;
    this.#builtin = builtin;
    this.#evaluate = evaluate;
  }

  fill(link: ModuleLink): void {
    link.import = (referrer, specifier) => this.#import(referrer, specifier);
    link.loaded = (ticket, namespace) => {
      const deliver = (): void => this.#take(ticket)?.resolve(namespace);
      if (this.#held) this.#held[this.#held.length] = deliver;
      else deliver();
    };
    link.builtin = this.#builtin;
    link.value = (name, required) => {
      for (const key in required) mapSet(this.#values, key, { exports: required[key]?.default ?? required[key] });
      return this.#value(name);
    };
  }

  setGlobalScope(on: boolean): void {
    const held = this.#held ?? [];
    this.#held = on ? [] : undefined;
    for (let index = 0; index < held.length; index++) held[index]?.();
  }

  fail(ticket: number, reason: unknown): void {
    this.#take(ticket)?.reject(reason);
  }

  #perform<Name extends keyof ModuleOperations>(
    operation: Name,
    ...args: Parameters<ModuleOperations[Name]>
  ): ReturnType<ModuleOperations[Name]> {
    const reply = this.#port.call("modules", operation, args);
    if (hasOwn(reply, "value")) return (reply as { value: never }).value;
    const { name, message } = (reply as Extract<Reply, { fault: unknown }>).fault;
    throw rebuildThrown(name, message);
  }

  #take(ticket: number): PendingImport | undefined {
    const pending = mapGet(this.#pending, ticket);
    mapDelete(this.#pending, ticket);
    return pending;
  }

  async #import(referrer: string, given: unknown): Promise<unknown> {
    const specifier = `${given}`;
    const key = `${referrer}\n${specifier}`;
    const imported =
      mapGet(this.#imports, key) ??
      new Promise((resolve, reject) => {
        mapSet(this.#pending, ++this.#lastTicket, { resolve, reject });
        this.#perform("import", this.#lastTicket, specifier, `${referrer}`);
      });
    mapSet(this.#imports, key, imported);
    return await imported;
  }

  #require(specifier: string, referrer: string): unknown {
    const builtin = specifier[0] === "." || specifier[0] === "/" ? undefined : this.#builtin(specifier);
    return builtin ? (builtin.default ?? builtin) : this.#value(resolveModuleName(specifier, referrer) ?? specifier);
  }

  #value(name: string): unknown {
    const known = mapGet(this.#values, name);
    if (known) return known.exports;
    const plan = this.#perform("definition", `${name}`);
    if (!plan) throw new Error(`No such module "${name}".`);
    const module = { path: `/${name}`, exports: {} as unknown };
    // Before it runs, so that a cycle sees its exports so far.
    mapSet(this.#values, name, module);
    try {
      this.#instantiate(plan, module);
    } catch (error) {
      mapDelete(this.#values, name);
      throw error;
    }
    return module.exports;
  }

  #instantiate({ name, kind, source }: ModulePlan, module: { path: string; exports: unknown }): void {
    if (kind === "text") module.exports = source;
    else if (kind === "json") module.exports = parse(source);
    else if (kind === "data") module.exports = fromBase64(source).buffer;
    else if (kind === "js") throw new Error(`The ES module "${name}" can be required only by a string literal.`);
    else {
      const directory = module.path.slice(0, module.path.lastIndexOf("/")) || "/";
      apply(this.#evaluate(source) as () => void, globalThis, [
        module.exports,
        (specifier: unknown) => this.#require(`${specifier}`, name),
        module,
        module.path,
        directory,
        (specifier: unknown) => this.#import(name, specifier),
      ]);
    }
  }
}

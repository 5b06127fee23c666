import { programModule, resolveModuleName } from "../../protocol/module-name.ts";
import type { ModulePlan } from "../../protocol/plan.ts";
import { isRecord } from "../options.ts";

/** An ES module's source, under a name that ends in `.js`; or, under any name, one of workerd's kinds of module. */
export type ModuleSource =
  | string
  | { js: string }
  | { cjs: string }
  | { text: string }
  | { json: unknown }
  | { data: ArrayBuffer | ArrayBufferView };

const kinds = ["js", "cjs", "text", "data", "json"] as const;

export function isModuleRecord(value: unknown): boolean {
  return isRecord(value) && Object.values(value).every((source) => typeof source === "string" || isRecord(source));
}

function sourceText(kind: ModulePlan["kind"], content: unknown): unknown {
  if (kind === "json") return JSON.stringify(content);
  if (kind !== "data") return content;
  if (ArrayBuffer.isView(content)) {
    return Buffer.from(content.buffer, content.byteOffset, content.byteLength).toString("base64");
  }
  return content instanceof ArrayBuffer ? Buffer.from(content).toString("base64") : undefined;
}

function planModule(given: string, name: string, module: ModuleSource): ModulePlan {
  if (typeof module === "string") {
    if (given.endsWith(".js")) return { name, kind: "js", source: module };
    if (given.endsWith(".py")) {
      throw new TypeError(`Module "${given}" is a Python module, but the main module isn't a Python module.`);
    }
    const hint = /\.[jt]sx$|\.ts$/.test(given)
      ? ". If you're trying to load TypeScript, bundle it first with '@cloudflare/worker-bundler' and pass the generated JavaScript modules."
      : "";
    throw new TypeError(
      "Module name must end with '.js' or '.py' (or the content must be an object indicating the type explicitly). " +
        `Got: ${given}${hint}`,
    );
  }
  const contents: Partial<Record<string, unknown>> = module;
  const present = kinds.filter((kind) => contents[kind] !== undefined);
  const [kind] = present;
  if (kind === undefined || present.length > 1) {
    if (contents.wasm ?? contents.py) throw new TypeError(`Module "${given}": wasm and py modules are not supported.`);
    throw new TypeError(
      "Each module must contain exactly one of 'js', 'cjs', 'text', 'data', 'json', 'py', or 'wasm'. " +
        `Module '${given}' contained ${present.length} properties.`,
    );
  }
  const source = sourceText(kind, contents[kind]);
  if (typeof source !== "string") throw new TypeError(`Module "${given}" has a '${kind}' of the wrong type.`);
  return { name, kind, source };
}

/** @throws {TypeError} with workerd's text, for a module that it would refuse. */
export function planModules(modules: Readonly<Record<string, ModuleSource>>): ModulePlan[] {
  const plans = new Map<string, ModulePlan>();
  for (const [given, module] of Object.entries(modules)) {
    if (given === programModule) continue;
    const name = resolveModuleName(given, programModule);
    if (!name) throw new TypeError(`Module name "${given}" is not a path inside the bundle.`);
    if (plans.has(name) || name === programModule) throw new TypeError(`Module "${name}" already added to bundle`);
    plans.set(name, planModule(given, name, module));
  }
  return [...plans.values()];
}

/** What a module counts as towards `sourceBytes`: bytes as they were given, and not as their base64. */
export function moduleSize({ kind, source }: ModulePlan): number {
  return Buffer.byteLength(source, kind === "data" ? "base64" : "utf8");
}

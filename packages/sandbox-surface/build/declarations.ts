import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parseAst } from "rolldown/parseAst";
import { namesOf } from "./plan.ts";

type Statement = ReturnType<typeof parseAst>["body"][number];

/** What workerd's types say of a later compatibility date, or of a deployed Worker, in place of what is true here. */
const REPLACED: Readonly<Record<string, string>> = {
  ServiceWorkerGlobalScope:
    "type ServiceWorkerGlobalScope = typeof globalThis;\ndeclare const ServiceWorkerGlobalScope: abstract new () => object;",
  Performance: "interface Performance {\n  readonly timeOrigin: number;\n  now(): number;\n}",
  Cloudflare: "declare const Cloudflare: { readonly compatibilityFlags: Readonly<Record<string, boolean>> };",
  CfProperties: "type CfProperties<HostMetadata = unknown> = Record<string, unknown>;",
  Fetcher: "type Fetcher = never;",
  WorkerGlobalScopeEventMap:
    "type WorkerGlobalScopeEventMap = { error: ErrorEvent; unhandledrejection: PromiseRejectionEvent };",
};

function nameOf(statement: Statement): string | undefined {
  const id =
    statement.type === "VariableDeclaration"
      ? statement.declarations[0]?.id
      : "id" in statement
        ? statement.id
        : undefined;
  return id?.type === "Identifier" ? id.name : undefined;
}

/** The parts of workerd's own declarations that describe our globals, and the types that those refer to. */
export function declarations(): string {
  const text = readFileSync(createRequire(import.meta.url).resolve("@cloudflare/workers-types/index.d.ts"), "utf8");
  const globals = [...namesOf("global"), "console", "self", "global", "WebAssembly"];
  const byName = Map.groupBy(parseAst(text, { lang: "dts" }).body, nameOf);
  const sourceOf = (statement: Statement, name: string): string => {
    const source = text.slice(statement.start, statement.end).replace(/\s*\/\*[^]*?\*\//g, "");
    if (globals.includes(name) || statement.type.startsWith("TS"))
      return statement.type === "TSModuleDeclaration" && !globals.includes(name) ? "" : source;
    // A class that is no global here is still the type of something.
    return statement.type === "ClassDeclaration"
      ? source
          .replace(/^declare (?:abstract )?class/, "interface")
          .replace(/^\s*(?:constructor|static)\b[^;]*;\n/gm, "")
      : "";
  };
  const wanted = new Set(globals);
  const kept: string[] = [];
  for (const name of wanted) {
    const source =
      REPLACED[name] ??
      byName
        .get(name)
        ?.map((statement) => sourceOf(statement, name))
        .join("\n") ??
      "";
    for (const [word] of source.matchAll(/\b[A-Z]\w+/g)) if (byName.has(word)) wanted.add(word);
    const asConstructor = (query: string, type: string): string =>
      byName.has(type) && !globals.includes(type) ? `new (...args: any[]) => ${type}` : query;
    kept.push(source.replace(/typeof (\w+)/g, asConstructor).trim());
  }
  const notice = text.slice(0, text.indexOf("*/") + 2);
  return `${notice}\n// Selected from @cloudflare/workers-types, and changed where this sandbox differs.\n${kept.filter(Boolean).join("\n")}\n`;
}

import type { Bridge } from "@isomode/sandbox-surface";
import type { ModuleOperations } from "../../protocol/isolate-calls.ts";
import { resolveModuleName } from "../../protocol/module-name.ts";
import { isPackageFile } from "../../protocol/package-name.ts";
import { Importer, type ImportScope } from "./importer.ts";

export function modulesService(scope: ImportScope): Bridge & ModuleOperations {
  const { registry } = scope.graph;
  const importer = new Importer(scope);
  return {
    import: (ticket, specifier, referrer) => importer.import(ticket, specifier, referrer),
    locate: (specifier, referrer) => registry.locate(specifier, referrer),
    missing(specifier, referrer) {
      if (isPackageFile(referrer)) return registry.lacking(specifier, referrer);
      if (registry.namesPackage(specifier, referrer)) return `"${specifier}" can be required only by a string literal.`;
      return `No such module "${resolveModuleName(specifier, referrer) ?? specifier}".`;
    },
    definition(name) {
      const source = registry.get(name);
      if (!source) return undefined;
      const { kind } = source.plan;
      return { kind, content: kind === "js" ? "" : (source.code?.script?.source ?? source.content) };
    },
    close: () => importer.close(),
  };
}

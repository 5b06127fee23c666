// The source that the runner writes around modules.
import { importFunction } from "../../protocol/isolate-calls.ts";
import type { Detached } from "./detach.ts";

/** Exports the guest's `ModuleLink`. */
export const linkModule = "isomode:link";
export const linkSource = "export default { __proto__: null };";

const importLink = `import link$ from "${linkModule}";`;
const quote = JSON.stringify;

export function commonJsFunction(name: string, body: string): string {
  const header = `(function (exports, require, module, __filename, __dirname, ${importFunction}) {`;
  return `${header}\n${body}\n})\n//# sourceURL=${encodeURI(name.toWellFormed())}`;
}

const importer = (name: string): string =>
  `function ${importFunction}(specifier) { return link$.import(${quote(name)}, specifier); }`;

/** The name under which the guest has the body of a detached module. No module has it. */
export const bodyName = (name: string): string => `//${name}`;

export function detachedFacade(name: string, { imports, parameters, exports }: Detached): string {
  const locals = exports.map((_, index) => `export$${index}`);
  const pattern = locals.map((local, index) => `${index}:${local}`).join();
  const call = `link$.body(${quote(bodyName(name))})(${parameters.join()})`;
  const list = exports.map((key, index) => `${locals[index]} as ${quote(key)}`).join();
  return `${imports}${importLink}${importer(name)}const {${pattern}} = ${call};export {${list}};`;
}

/** An ES module whose `import()` calls have been rewritten, with the function that they now call. */
export function withImporter(name: string, rewritten: string): string {
  return `${rewritten}\n;${importLink}${importer(name)}`;
}

/** Gives the guest the namespace of `"target"`, once that has been evaluated. */
export function delivery(ticket: number): string {
  return `${importLink}import * as namespace from "target";link$.loaded(${ticket}, namespace);`;
}

/** Exports each member of a built-in module, or of a package's CommonJS. */
export function membersFacade(name: string, keys: readonly unknown[]): string {
  const members = keys.map((key, index) => [quote(String(key)), `e${index}`]);
  const pattern = members.map(([key, local]) => `${key}:${local}`).join();
  const exports = members.map(([key, local]) => `${local} as ${key}`).join();
  return `${importLink}const {${pattern}} = link$.members(${quote(name)});export {${exports}};`;
}

/** Exports a value. It imports the ES modules that the value may require, each as `"<its index>"`. */
export function valueFacade(name: string, required: readonly string[]): string {
  const imports = required.map((_, index) => `import * as m${index} from "${index}";`).join("");
  const table = required.map((each, index) => `[${quote(each)}]: m${index}`).join();
  return `${importLink}${imports}export default link$.value(${quote(name)}, { __proto__: null, ${table} });`;
}

import { tokenizer, tokTypes } from "acorn";
import { importFunction } from "../../protocol/isolate-calls.ts";

export type SourceType = "module" | "script";

export const mayImport = (source: string): boolean => /\bimport\s*[(/]/.test(source);

/** Where `import` is called. `import(…) {` declares a method, and `.import(…)` calls one. */
function findCalls(source: string, sourceType: SourceType): number[] {
  const calls = new Set<number>();
  /** For each open parenthesis, where the `import` just before it starts. */
  const open: (number | undefined)[] = [];
  let keyword: number | undefined;
  let closed: number | undefined;
  let afterDot = false;
  try {
    for (const { type, start } of tokenizer(source, { ecmaVersion: "latest", sourceType })) {
      if (type === tokTypes.braceL && closed !== undefined) calls.delete(closed);
      closed = type === tokTypes.parenR ? open.pop() : undefined;
      if (type === tokTypes.parenL) {
        open.push(keyword);
        if (keyword !== undefined) calls.add(keyword);
      }
      keyword = type === tokTypes._import && !afterDot ? start : undefined;
      afterDot = type === tokTypes.dot || type === tokTypes.questionDot;
    }
  } catch {
    // If V8 accepts this source, a call beyond what acorn can read rejects with "Not supported".
  }
  return [...calls];
}

/**
 * Turns each `import(…)` into a call of the guest's own function; `undefined` when there is none.
 * isolated-vm's hook for it resolves a promise of the program with a `Module` handle, which a getter for
 * `Object.prototype.then` would catch, so the hook is never installed.
 */
export function rewriteDynamicImports(source: string, sourceType: SourceType): string | undefined {
  if (!mayImport(source)) return undefined;
  let rewritten = "";
  let copied = 0;
  for (const start of findCalls(source, sourceType)) {
    rewritten += source.slice(copied, start) + importFunction;
    copied = start + importFunction.length;
  }
  return copied === 0 ? undefined : rewritten + source.slice(copied);
}

// Makes a program's statements into one function, which runs them and then the entry, if there is one.
import type { AnyNode, ImportDeclaration } from "acorn";
import { Edits } from "../edits.ts";
import type { Normalised } from "../normalise.ts";
import { dynamicImport, findImports } from "../repair.ts";
import { outsideFunctions, walkNames } from "../tree.ts";
import { followLoops, isDroppedChain, waitForDropped } from "./dropped.ts";
import { chooseEntry, type Doubt, type Entry, isLaunch, resultVariable } from "./entry.ts";
import { Outline } from "./outline.ts";
import type { Reading } from "./reading.ts";

/** TypeScript drops an import that only its types used. */
function usedImports({ tree, hadTypes }: Reading, imports: readonly ImportDeclaration[]): readonly ImportDeclaration[] {
  if (!hadTypes || imports.length === 0) return imports;
  const used = new Set<string>();
  walkNames(tree, ({ name, start }) => {
    if (!imports.some((declaration) => declaration.start <= start && start < declaration.end)) used.add(name);
  });
  return imports.filter(
    ({ specifiers }) => specifiers.length === 0 || specifiers.some(({ local }) => used.has(local.name)),
  );
}

/** A default import of a module with no default gives the module, as it does of the CommonJS build that Node would load. */
function importStatements(declaration: ImportDeclaration): string {
  const [first, ...specifiers] = declaration.specifiers;
  if (first?.type !== "ImportDefaultSpecifier") return dynamicImport(declaration);
  const module = `await import(${JSON.stringify(declaration.source.value)})`;
  const value = `((module) => "default" in module ? module.default : module)(${module})`;
  return `const ${first.local.name} = ${value};${dynamicImport({ ...declaration, specifiers })}`;
}

/** An entry that asks for a namespace by name gets it. */
function argumentsOf({ callable }: Entry, namespaces: readonly string[]): string {
  const given = callable.params.map((parameter) => {
    if (parameter.type === "ObjectPattern") return `{ ${namespaces.join()} }`;
    return parameter.type === "Identifier" && namespaces.includes(parameter.name) ? parameter.name : "void 0";
  });
  return given.slice(0, given.findLastIndex((argument) => argument !== "void 0") + 1).join();
}

/** The statements that may be the last to run of this one. */
function endsOf(node: AnyNode | null | undefined): AnyNode[] {
  if (node?.type === "IfStatement") return [...endsOf(node.consequent), ...endsOf(node.alternate)];
  if (node?.type === "BlockStatement") return endsOf(node.body.at(-1));
  if (node?.type === "TryStatement") return endsOf(node.block);
  return node ? [node] : [];
}

export function shape(reading: Reading, namespaces: readonly string[]): Normalised | Doubt {
  const { text, tree } = reading;
  const outline = new Outline(tree, namespaces);
  const entry = chooseEntry(outline, namespaces);
  if (entry && "doubt" in entry) return entry;

  const edits = new Edits(text);
  const opened = new Set<AnyNode>();
  /** Puts the value of an expression statement, a `return` or a default export between `opening` and a parenthesis. */
  const capture = (statement: AnyNode, opening: string): void => {
    const { start, end } = statement;
    const keywords = /^(?:return|export\s+default)\b|^/.exec(text.slice(start, start + 64))![0];
    edits.replace({ start, end: start + keywords.length }, opening);
    const value = statement.type === "ExpressionStatement" ? statement.expression : undefined;
    if (value?.type === "UnaryExpression" && value.operator === "void" && isLaunch(statement, outline))
      edits.replace({ start: value.start, end: value.start + "void".length });
    if (text[end - 1] === ";") edits.insert(end - 1, ")");
    else edits.insert(end, ");");
    opened.add(statement);
  };

  if (entry?.statement && entry.name === undefined) capture(entry.statement, "entry$=(");
  if (outline.last && !entry) capture(outline.last, "result$=(");
  // A call that nothing awaits is waited for, and gives the result if nothing else does.
  for (const statement of outline.work.flatMap(endsOf)) {
    if (!opened.has(statement) && isLaunch(statement, outline)) capture(statement, "started$.push(");
  }
  const bodies = [...outline.functions.values(), ...outline.offers.map(({ callable }) => callable)].map(
    ({ body }) => body,
  );
  const chains = new Set(outsideFunctions([...outline.work, ...bodies]).filter(isDroppedChain)).difference(opened);
  for (const statement of chains) capture(statement, "chains$.push(");
  const wrapper = followLoops(tree, edits) || chains.size > 0 ? waitForDropped : { opening: "", closing: "" };
  for (const { statement, name } of outline.offers) {
    const isDeclared =
      statement.type === "ExportDefaultDeclaration" && statement.declaration.type === "FunctionDeclaration";
    const mustGo = statement.type === "ReturnStatement" || statement.type === "ExportDefaultDeclaration";
    if (mustGo && !opened.has(statement) && !(isDeclared && name)) capture(statement, ";(");
  }

  const imports = findImports(tree.body);
  for (const declaration of imports) edits.replace(declaration, ";");
  for (const statement of tree.body) {
    if (!statement.type.startsWith("Export") || opened.has(statement)) continue;
    const declaration = "declaration" in statement ? statement.declaration : undefined;
    if (declaration && !declaration.type.endsWith("Declaration")) capture(statement, "result$=(");
    else edits.replace({ start: statement.start, end: declaration?.start ?? statement.end }, ";");
  }

  const { text: body, inserted } = edits.apply();
  const settle =
    "if (started$.length > 0) { const last$ = (await Promise.all(started$)).pop(); if (await result$ === void 0) result$ = last$ }";
  const result = entry
    ? `${entry.name ?? "entry$"}(${argumentsOf(entry, namespaces)})`
    : (resultVariable(outline) ?? "result$");
  return {
    opening: `${wrapper.opening}(async () => { let entry$, result$; const started$ = [];${usedImports(reading, imports).map(importStatements).join("")}`,
    body,
    closing: `;${settle} return ${result} })${wrapper.closing}`,
    inserted,
  };
}

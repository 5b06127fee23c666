// Readings of text that does not compile as it stands, for what models write and upstream refuses.
import { stripTypeScriptTypes } from "node:module";
import { type ImportDeclaration, type Node, parse } from "acorn";
import { asBody, normalise, type Normalised, returnLast, type TopLevel } from "./normalise.ts";
import { blank } from "./text.ts";
import { fencedBlock, unfence } from "./unwrap.ts";

export type Cause = "prose" | "typescript" | "anonymous" | "imports";

export interface Repair {
  readonly program: Normalised;
  readonly causes: readonly Cause[];
  /** The text after its types were blanked, when it had any. */
  readonly stripped?: { readonly before: string; readonly after: string } | undefined;
}

const anonymousFunction = /^((?:\s|\/\/.*|\/\*[^]*?\*\/)*)(?:async\s+)?function\s*\*?\s*\(/;
const lenient = {
  ecmaVersion: "latest",
  sourceType: "module",
  allowReturnOutsideFunction: true,
  allowImportExportEverywhere: true,
} as const;

/** Loading the stripper takes a tenth of a second, which text with no trace of a type is spared. */
const typeTraces =
  /[\w$)\]}?]\s*:|<|[\w$)\]]!|\b(?:as|satisfies|interface|type|declare|abstract|implements|private|public|protected|readonly)\s/;

const importStatement = /^[ \t]*import\s+(?:[\w$*{},\s]+?\bfrom\s*)?(["']).*?\1/gm;

function stripWithin(opening: string, text: string, closing: string): string | undefined {
  try {
    const stripped = stripTypeScriptTypes(opening + text + closing);
    return stripped.slice(opening.length, stripped.length - closing.length);
  } catch {
    return undefined;
  }
}

/** Types become blanks. The stripper takes a module or a function, so a function's imports are hidden from it. */
function stripTypes(text: string): string | undefined {
  if (!typeTraces.test(text)) return undefined;
  const whole = stripWithin("", text, "") ?? stripWithin("(\n", text, "\n)");
  if (whole !== undefined) return whole;
  let stripped = stripWithin("async () => {\n", text.replace(importStatement, blank), "\n}");
  for (const { 0: statement, index } of text.matchAll(importStatement)) {
    stripped &&=
      stripped.slice(0, index) +
      (stripWithin("", statement, "") ?? statement) +
      stripped.slice(index + statement.length);
  }
  return stripped;
}

function parseLeniently(text: string): TopLevel[] | undefined {
  try {
    return parse(text, lenient).body;
  } catch {
    return undefined;
  }
}

function findImports(node: unknown, found: ImportDeclaration[] = []): ImportDeclaration[] {
  if (typeof node !== "object" || node === null) return found;
  if ((node as Node).type === "ImportDeclaration") found.push(node as ImportDeclaration);
  else for (const child of Object.values(node)) findImports(child, found);
  return found;
}

function dynamicImport({ source, specifiers }: ImportDeclaration): string {
  const module = `await import(${JSON.stringify(source.value)})`;
  const bindings = specifiers.map((specifier) => {
    if (specifier.type === "ImportNamespaceSpecifier") return `const ${specifier.local.name} = ${module};`;
    const imported = specifier.type === "ImportSpecifier" ? specifier.imported : undefined;
    const key = imported?.type === "Literal" ? imported.value : (imported?.name ?? "default");
    return `const ${specifier.local.name} = (${module})[${JSON.stringify(key)}];`;
  });
  return bindings.join("") || `${module};`;
}

/** With imports and types gone, other statements may still come before the function that is meant to be called. */
function shape(text: string, all: readonly TopLevel[]): Normalised {
  const statements = all.filter(({ type }) => type !== "EmptyStatement" && type !== "ImportDeclaration");
  const last = statements.at(-1);
  if (last?.type === "ExportDefaultDeclaration") {
    return returnLast(text, last, last.declaration, /Function|Identifier/.test(last.declaration.type) ? "()" : "");
  }
  if (last?.type === "FunctionDeclaration" && statements.length === 1) return asBody(text, `return ${last.id.name}();`);
  if (last?.type !== "ExpressionStatement") return asBody(text);
  return returnLast(text, last, last.expression, last.expression.type.endsWith("FunctionExpression") ? "()" : "");
}

function repairCode(given: string, causes: Cause[]): Repair | undefined {
  let text = given.trimEnd();
  let stripped: Repair["stripped"];
  const anonymous = anonymousFunction.test(text.slice(0, 4096));
  if (anonymous) text = text.replace(/;$/, "");
  const parses = (): TopLevel[] | undefined => parseLeniently(anonymous ? `(\n${text}\n)` : text);

  let statements = parses();
  if (!statements) {
    stripped = { before: text, after: stripTypes(text) ?? text };
    text = stripped.after;
    statements = parses();
    if (!statements) return undefined;
    causes.push("typescript");
  }
  if (anonymous)
    return { program: { opening: "(", body: text, closing: ")" }, causes: [...causes, "anonymous"], stripped };

  const imports = findImports(statements);
  if (imports.length > 0) causes.push("imports");
  for (const { start, end } of imports)
    text = `${text.slice(0, start)};${blank(text.slice(start + 1, end))}${text.slice(end)}`;
  const program = shape(text, statements);
  return { program: { ...program, opening: program.opening + imports.map(dynamicImport).join("") }, causes, stripped };
}

/** The reading to try next, with what it had to mend; `undefined` when nothing here helps. */
export function repair(code: string): Repair | undefined {
  const block = fencedBlock(code);
  const text = unfence(code);
  const asCode = isLabelledFence(text) ? undefined : repairCode(text, []);
  if (asCode?.causes.length) return asCode;
  if (block === undefined || text !== code) return undefined;
  // If the block has an error of its own, that is the one to report.
  return repairCode(block, ["prose"]) ?? { program: normalise(block), causes: ["prose"] };
}

/** "Code:" and a fence can compile, as a label and tagged templates, but always throws when it runs. */
export function isLabelledFence(text: string): boolean {
  return /^(?:\w+:\s*)?```/.test(text.trimStart().slice(0, 256));
}

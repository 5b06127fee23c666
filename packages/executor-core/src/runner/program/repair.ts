// Readings of text that does not compile as it stands, for what models write and upstream refuses.
import { type ImportDeclaration, type Node, parse, type Program } from "acorn";
import { asBody, normalise, type Normalised, returnLast, type TopLevel } from "./normalise.ts";
import { blank, firstTokenAt, lenient } from "./text.ts";
import { type StripError, stripTypes } from "./types.ts";
import { fencedBlock, isLabelledFence, unfence } from "./unwrap.ts";

export type Cause = "prose" | "typescript" | "anonymous" | "imports";

export interface Repair {
  readonly program: Normalised;
  readonly causes: readonly Cause[];
  /** The text after its types were blanked, when it had any. */
  readonly stripped?: { readonly before: string; readonly after: string } | undefined;
}

export function parseLeniently(text: string): Program | undefined {
  try {
    return parse(text, lenient);
  } catch {
    return undefined;
  }
}

export function findImports(node: unknown, found: ImportDeclaration[] = []): ImportDeclaration[] {
  if (typeof node !== "object" || node === null) return found;
  if ((node as Node).type === "ImportDeclaration") found.push(node as ImportDeclaration);
  else for (const child of Object.values(node)) findImports(child, found);
  return found;
}

export function dynamicImport({ source, specifiers }: ImportDeclaration): string {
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

/** Where a function without a name starts the program, or else the last line that one starts. */
function anonymousFunctionAt(text: string): number | undefined {
  const head = /(?:async\s+)?function\s*(?:\*\s*)?\(/y;
  head.lastIndex = firstTokenAt(text);
  if (head.test(text)) return firstTokenAt(text);
  return [...text.matchAll(new RegExp(`^${head.source}`, "gm"))].at(-1)?.index;
}

interface Reading {
  readonly text: string;
  readonly statements: readonly TopLevel[];
}

function read(text: string, expectTypes: boolean): Reading | StripError | undefined {
  const plain = expectTypes ? undefined : parseLeniently(text)?.body;
  if (plain) return { text, statements: plain };
  const stripped = stripTypes(text);
  if (typeof stripped !== "string") return stripped;
  const statements = parseLeniently(stripped)?.body;
  return statements && { text: stripped, statements };
}

/** Reads the function at `start` as an expression, and then takes the parentheses away again. */
function readAnonymous(text: string, start: number): Reading | undefined {
  const reading = read(`${text.slice(0, start)};(${text.slice(start)}\n)`, false);
  if (!reading || "reason" in reading) return undefined;
  const statements = reading.statements.filter(({ end }) => end <= start + 1);
  return { text: reading.text.slice(0, start) + reading.text.slice(start + 2, -2), statements };
}

function repairCode(given: string, causes: Cause[], expectTypes: boolean): Repair | StripError | undefined {
  const before = given.trimEnd();
  const plain = read(before, expectTypes);
  const anonymous = plain && "text" in plain ? undefined : anonymousFunctionAt(before);
  const reading = (anonymous === undefined ? undefined : readAnonymous(before.replace(/;$/, ""), anonymous)) ?? plain;
  if (!reading || "reason" in reading) return reading;

  let { text } = reading;
  const stripped = before.startsWith(text) ? undefined : { before, after: text };
  const imports = findImports(reading.statements);
  if (stripped) causes.push("typescript");
  if (anonymous !== undefined) causes.push("anonymous");
  if (imports.length > 0) causes.push("imports");
  for (const { start, end } of imports)
    text = `${text.slice(0, start)};${blank(text.slice(start + 1, end))}${text.slice(end)}`;

  const program =
    anonymous === undefined
      ? shape(text, reading.statements)
      : returnLast(text, { start: anonymous }, { start: anonymous, end: text.length }, "()");
  return { program: { ...program, opening: program.opening + imports.map(dynamicImport).join("") }, causes, stripped };
}

/**
 * The reading to try next, with what it had to mend; or what is wrong with the text as TypeScript; or `undefined` when
 * nothing here helps. `expectTypes` strips text that also parses as JavaScript.
 */
export function repair(code: string, expectTypes = false): Repair | StripError | undefined {
  const text = unfence(code);
  const asCode = isLabelledFence(text) ? undefined : repairCode(text, [], expectTypes);
  if (asCode && "causes" in asCode && asCode.causes.length > 0) return asCode;
  const block = text === code && !expectTypes ? fencedBlock(code) : undefined;
  if (block === undefined) return asCode && "reason" in asCode ? asCode : undefined;
  // If the block has an error of its own, that is the one to report.
  const inBlock = repairCode(block, ["prose"], false);
  return inBlock && "causes" in inBlock ? inBlock : { program: normalise(block), causes: ["prose"] };
}

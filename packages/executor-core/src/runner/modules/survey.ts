import type { AnyNode, Pattern, Program } from "acorn";
import { boundNames, isFunction } from "../program/tree.ts";

interface Scope {
  readonly parent: Scope | undefined;
  /** Those of the watched names that it declares. */
  readonly names: string[];
  /** Where its `var`s go. Outside any function there is none, and code runs only while the module is evaluated. */
  body: Scope | undefined;
  readonly mayAwait: boolean;
  readonly hasArguments: boolean;
}

const blocks = /^(?:BlockStatement|For(?:In|Of)?Statement|SwitchStatement|CatchClause)$/;

function onlyInModules(node: AnyNode, scope: Scope): boolean {
  switch (node.type) {
    case "AwaitExpression":
      return !scope.mayAwait;
    case "ForOfStatement":
      return node.await && !scope.mayAwait;
    case "VariableDeclaration":
      return node.kind.endsWith("using") && !scope.body;
    case "MetaProperty":
      return node.meta.name === "import";
    case "Identifier":
      return node.name === "arguments" && !scope.hasArguments;
    default:
      return false;
  }
}

function targetOf(node: AnyNode): AnyNode | undefined {
  if (node.type === "UpdateExpression") return node.argument;
  return /^(?:AssignmentExpression|For(?:In|Of)Statement)$/.test(node.type) && "left" in node ? node.left : undefined;
}

/**
 * Where a module calls `import()`. It is `undefined` if the module would mean something else as the body of a function,
 * or may assign to one of the watched variables after it has been evaluated.
 */
export function survey(tree: Program, watched: ReadonlySet<string>): number[] | undefined {
  const importCalls: number[] = [];
  const writes: [name: string, scope: Scope][] = [];
  let isPlain = true;

  const watchedIn = (pattern: AnyNode | null | undefined): string[] =>
    boundNames(pattern as Pattern).filter((name) => watched.has(name));

  function open(parent: Scope, traits?: Partial<Scope>): Scope {
    const scope: Scope = { ...parent, ...traits, parent, names: [] };
    if (traits) scope.body = scope;
    return scope;
  }

  function enter(node: AnyNode, outer: Scope): Scope {
    if (node.type === "FunctionDeclaration" || node.type === "ClassDeclaration")
      outer.names.push(...watchedIn(node.id));
    if (node.type === "PropertyDefinition" || node.type === "StaticBlock") return open(outer, { mayAwait: false });
    if (isFunction(node)) {
      const hasArguments = outer.hasArguments || node.type !== "ArrowFunctionExpression";
      const scope = open(outer, { mayAwait: node.async, hasArguments });
      scope.names.push(...node.params.flatMap(watchedIn));
      return scope;
    }
    const scope = blocks.test(node.type) ? open(outer) : outer;
    if (node.type === "CatchClause") scope.names.push(...watchedIn(node.param));
    if (node.type === "VariableDeclaration") {
      (node.kind === "var" ? scope.body : scope)?.names.push(...node.declarations.flatMap(({ id }) => watchedIn(id)));
    }
    return scope;
  }

  function visit(node: AnyNode, outer: Scope): void {
    if (onlyInModules(node, outer)) isPlain = false;
    if (node.type === "ImportExpression") importCalls.push(node.start);
    if (outer.body) for (const name of watchedIn(targetOf(node))) writes.push([name, outer]);
    const scope = enter(node, outer);
    for (const [key, value] of Object.entries(node)) {
      // Parameters do not see the variables of the body, nor a switch's subject those of its cases.
      const within = key === "body" && isFunction(node) ? open(scope, {}) : key === "discriminant" ? outer : scope;
      for (const child of (Array.isArray(value) ? value : [value]) as (AnyNode | undefined)[]) {
        if (typeof child?.type === "string") visit(child, within);
      }
    }
  }

  visit(tree, { parent: undefined, names: [], body: undefined, mayAwait: false, hasArguments: false });
  const isShadowed = (name: string, { parent, names }: Scope): boolean =>
    parent !== undefined && (names.includes(name) || isShadowed(name, parent));
  return isPlain && writes.every(([name, scope]) => isShadowed(name, scope)) ? importCalls : undefined;
}

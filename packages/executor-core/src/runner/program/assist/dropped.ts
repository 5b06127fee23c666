// Work whose promise a program drops. Node would finish it before it exits; a run ends with its program.
import type { AnyNode } from "acorn";
import type { Edits } from "../edits.ts";
import { isFunction, walk } from "../tree.ts";

const loop = /\.forEach\(\s*async\b/;
const chained = /\.(?:(?:then|catch|finally)\(|map\(\s*async\b)/g;
/** How many characters before a call are read to find the start of its statement. */
const LOOK_BACK = 600;

/** Whether the call at this offset is plainly awaited, returned, assigned or an argument. */
function isKept(code: string, offset: number): boolean {
  let depth = 0;
  let outsideBrackets = ".";
  for (let at = offset - 1; at >= Math.max(0, offset - LOOK_BACK); at--) {
    const character = code.charAt(at);
    if (")]}".includes(character)) depth++;
    else if (depth > 0) depth -= Number("([{".includes(character));
    else if ("([=".includes(character)) return true;
    else if (";{".includes(character) || (character === "\n" && !/^\s*\./.test(outsideBrackets))) break;
    else outsideBrackets = character + outsideBrackets;
  }
  return /\b(?:await|return)\b/.test(outsideBrackets);
}

/** Whether an arrow function must be parsed to find out. */
export const mayDropWork = (code: string): boolean =>
  loop.test(code) || code.matchAll(chained).some(({ index }) => !isKept(code, index));

function methodOf(node: AnyNode): string | undefined {
  if (node.type === "ChainExpression") return methodOf(node.expression);
  const callee = node.type === "CallExpression" ? node.callee : undefined;
  const isNamed = callee?.type === "MemberExpression" && !callee.computed;
  return isNamed && callee.property.type === "Identifier" ? callee.property.name : undefined;
}

/** The async function that a loop calls and nothing awaits. */
function droppedCallback(node: AnyNode): AnyNode | undefined {
  const isStatement = node.type === "ExpressionStatement";
  const call = isStatement ? node.expression : node;
  if (call.type !== "CallExpression" || methodOf(call) !== (isStatement ? "map" : "forEach")) return undefined;
  const [callback] = call.arguments;
  return isFunction(callback) && callback.async && !callback.generator ? callback : undefined;
}

/** A statement such as `load().then(show);`. */
export const isDroppedChain = (node: AnyNode): boolean =>
  node.type === "ExpressionStatement" && /^(?:then|catch|finally)$/.test(methodOf(node.expression) ?? "");

/** Has each loop's calls noted in `looped$`. Gives whether there is any. */
export function followLoops(tree: AnyNode, edits: Edits): boolean {
  let found = false;
  walk(tree, (node) => {
    const callback = droppedCallback(node);
    if (!callback) return;
    edits.insert(callback.start, "follow$(");
    edits.insert(callback.end, ")");
    found = true;
  });
  return found;
}

/** What goes around the program's function. A chain beside a result is taken to be left behind on purpose. */
export const waitForDropped: { readonly opening: string; readonly closing: string } = {
  opening:
    "(async () => { const looped$ = [], chains$ = []; const follow$ = (step) => function (...args) " +
    "{ const work = step.apply(this, args); looped$.push(work); return work }; const value$ = await ",
  closing:
    "(); if (value$ !== void 0) chains$.length = 0; while (looped$.length + chains$.length > 0) " +
    "await Promise.all([...looped$.splice(0), ...chains$.splice(0)]); return value$ })",
};

// Finds the statements that a model wrote, under whatever it or upstream put around them.
import type { Program } from "acorn";
import { parseLeniently } from "../repair.ts";
import { blank, firstTokenAt, isolateRange } from "../text.ts";
import { variablesIn, walk } from "../tree.ts";
import type { StripError } from "../types.ts";
import { eraseTypeScript } from "../typescript/erase.ts";
import { fencedBlock, unfence } from "../unwrap.ts";

/** JavaScript, with the lines of the text that it came from. */
export interface Reading {
  readonly text: string;
  readonly tree: Program;
  readonly hadTypes: boolean;
}

/** How a function is named that stands alone without a name. */
export const anonymousPrefix = "anonymous$";

/** `get<Row>(id)` and `get<{ id: string }>(id)` are JavaScript too: two comparisons. */
const typeArguments = /[\w$]<(?=[A-Za-z_$[{"'\s])(?:[^()=&|]|[&|](?![&|])){1,400}?>[(`]/g;

export const mayHaveTypeArguments = (text: string): boolean => text.search(typeArguments) >= 0;

/** Only a variable can have been meant for a comparison. */
function hasTypeArguments(text: string, tree: Program): boolean {
  const names = Array.from(text.matchAll(typeArguments), ([found]) => /<\s*([\w$]*)/.exec(found)![1]!);
  const variables = names.length > 0 ? variablesIn(tree) : undefined;
  return names.some((name) => !variables?.has(name));
}

function readCode(text: string): Reading | StripError | undefined {
  const tree = parseLeniently(text);
  const plain = tree && { text, tree, hadTypes: false };
  if (plain && !hasTypeArguments(text, tree)) return plain;
  const erased = eraseTypeScript(text);
  if (typeof erased !== "string" || erased === text) return plain ?? (typeof erased === "string" ? undefined : erased);
  const erasedTree = parseLeniently(erased);
  return erasedTree ? { text: erased, tree: erasedTree, hadTypes: true } : plain;
}

/** Those that start the text or a line. If one is in truth an argument, a name does it no harm. */
function nameFunctions(text: string): string {
  const first = firstTokenAt(text);
  const head = /^(?:async\s+)?function\s*(?:\*\s*)?(?=\()/gm;
  return (
    text.slice(0, first) + text.slice(first).replace(head, (found, at: number) => `${found} ${anonymousPrefix}${at}`)
  );
}

function readBlock(given: string): Reading | StripError | undefined {
  const text = given.replace(/^\s*#!.*/, blank);
  const reading = readCode(text);
  if (reading && "tree" in reading) return reading;
  // `async () => {}()` is not JavaScript, and the function is called anyway.
  const mended = nameFunctions(text).replace(/(?<=\})\s{0,9}\(\);?\s*$/, blank);
  return mended === text ? reading : readCode(mended);
}

/** The fenced blocks that say they are code, where a block beside them may show its output or a command. */
function codeBlocks(text: string): RegExpExecArray[] {
  const blocks = text.matchAll(/^[ \t]*```([\w-]*)[ \t]*\r?\n([^]*?)^[ \t]*```/dgm);
  return [...blocks].filter(([, tag]) => /^(?:[cm]?[jt]sx?|javascript|typescript|node(?:js)?)$/i.test(tag!));
}

/** A word and a fence can parse, as tagged templates of which the first is empty. */
function readsFenceAsCode({ text, tree }: Reading): boolean {
  let found = false;
  if (text.includes("```"))
    walk(tree, ({ type, start }) => void (found ||= type === "TemplateLiteral" && text.startsWith("```", start)));
  return found;
}

export interface Unreadable {
  /** The part of the text that is code, with its lines in place. */
  readonly code: string;
  /** What is wrong with it as TypeScript. */
  readonly error: StripError | undefined;
}

export function read(text: string): Reading | Unreadable | { readonly refusal: string } {
  const attempt = (code: string): Reading | Unreadable => {
    const reading = readBlock(code);
    return reading && "tree" in reading ? reading : { code, error: reading };
  };
  const blocks = codeBlocks(text);
  const code = blocks.length > 1 ? text : unfence(text);
  const whole = attempt(code);
  if ("tree" in whole ? !readsFenceAsCode(whole) : code !== text) return whole;
  if (blocks.length > 1) return { refusal: `There are ${blocks.length} blocks of code. Send one program, alone.` };
  const block = blocks[0] ? isolateRange(text, ...blocks[0].indices![2]!) : fencedBlock(text);
  return block === undefined ? whole : attempt(block);
}

// JSON.parse cannot be paused or bounded, and what it costs depends on the shape of the text: a few megabytes of
// distinct keys take seconds. So the host first surveys a text, counting its items and choosing where to cut it.
import { recordKeys, type Tally, tooDeep, type ValueLimits, weights } from "../../values/bounds.ts";
import type { Steps } from "./lane.ts";

/** What to do to the innermost container that is being put together. */
export type Assembly =
  /** Start a container inside it. For an object, the text from `from` to `to` is the new member's key and colon. */
  | { readonly act: "open"; readonly isList: boolean; readonly from: number; readonly to: number }
  /** Add the members that the text from `from` to `to` holds. */
  | { readonly act: "add"; readonly from: number; readonly to: number }
  | { readonly act: "close" };

interface Container {
  readonly isList: boolean;
  /** Where its bracket is. */
  readonly start: number;
  /** Where its latest member begins. */
  member: number;
  /** Where the members begin that no `add` has taken yet. */
  rest: number;
  keys: number;
  /** A hash of its keys so far. */
  shape: number;
}

const [quote, backslash, comma, colon] = [0x22, 0x5c, 0x2c, 0x3a];
const [openList, closeList, openObject, closeObject] = [0x5b, 0x5d, 0x7b, 0x7d];
/** Up to this many characters of a string are looked at one by one; past them `indexOf` is faster. */
const shortString = 48;

/** The shapes met lately. Records of one kind share theirs, which is what makes them cheap for V8. */
const shapes = new Int32Array(1 << 14);
/** A new seed for each text, so that one text's shapes are not known to the next, and no text can aim at a slot. */
const newSeed = (): number => (Math.random() * 2 ** 32) | 0;
/** Every value has a few keys that it meets for the first time. */
const freeKeys = 32;

/** The index of the quote that ends the string which starts at `start`; the text's length if none does. */
function stringEnd(text: string, start: number): number {
  let at = start + 1;
  for (const near = Math.min(at + shortString, text.length); at < near; at++) {
    const code = text.charCodeAt(at);
    if (code === quote) return at;
    if (code === backslash) at++;
  }
  for (at = text.indexOf('"', at); at >= 0; at = text.indexOf('"', at + 1)) {
    let escapes = 0;
    while (text.charCodeAt(at - 1 - escapes) === backslash) escapes++;
    if (escapes % 2 === 0) return at;
  }
  return text.length;
}

class Survey {
  readonly plan: Assembly[] = [];
  readonly #text: string;
  readonly #deepest: number;
  readonly #sliceLength: number;
  readonly #seed = newSeed();
  readonly #containers: Container[] = [];
  /** How many of those, from the outermost, the plan has opened. */
  #opened = 0;
  /** Where the text begins that the plan has not dealt with. */
  #planned = 0;
  #newKeys = 0;
  at = 0;

  constructor(text: string, deepest: number, sliceLength: number) {
    this.#sliceLength = sliceLength;
    this.#text = text;
    this.#deepest = deepest;
  }

  /** Reads on to about `end`, and gives the items that it met; `undefined` when the text nests too deeply. */
  advance(end: number): number | undefined {
    const text = this.#text;
    const containers = this.#containers;
    let inner = containers.at(-1);
    let items = 0;
    let at = this.at;
    for (; at < end; at++) {
      const code = text.charCodeAt(at);
      if (code === quote) {
        const start = at;
        at = stringEnd(text, start);
        const isKey = inner !== undefined && !inner.isList && text.charCodeAt(start - 1) !== colon;
        items += isKey ? this.#weighKey(inner!, start + 1, at) : weights.string - weights.scalar;
      } else if (code === comma && inner) {
        items += weights.scalar;
        if (at - this.#planned > this.#sliceLength) this.#cut(at);
        inner.member = at + 1;
      } else if (code === openList || code === openObject) {
        items += weights.container;
        inner = { isList: code === openList, start: at, member: at + 1, rest: at + 1, keys: 0, shape: this.#seed };
        if (containers.push(inner) > this.#deepest) return undefined;
      } else if (code === closeList || code === closeObject) {
        if (inner && containers.length === this.#opened) this.#close(inner, at);
        containers.pop();
        inner = containers.at(-1);
      }
    }
    this.at = at;
    return items;
  }

  get complete(): boolean {
    return this.#opened === 0;
  }

  #weighKey(container: Container, start: number, end: number): number {
    if (++container.keys > recordKeys) return weights.tableKey;
    const text = this.#text;
    let shape = container.shape;
    for (let at = start; at <= end; at++) shape = Math.imul(shape ^ text.charCodeAt(at), 0x01000193);
    container.shape = shape ^= shape >>> 15;
    const slot = shape & (shapes.length - 1);
    const isKnown = shapes[slot] === shape;
    shapes[slot] = shape;
    const first = text.charCodeAt(start);
    const mayBeIndex = (first >= 0x30 && first <= 0x39) || (first === backslash && text.startsWith("u003", start + 1));
    return mayBeIndex || (!isKnown && ++this.#newKeys > freeKeys) ? weights.ownKey : 0;
  }

  /** Plans all the text before the comma at `at`, opening the containers that it is inside. */
  #cut(at: number): void {
    const containers = this.#containers;
    for (; this.#opened < containers.length; this.#opened++) {
      const { isList, start } = containers[this.#opened]!;
      const outer = containers[this.#opened - 1];
      if (outer) this.#add(outer, outer.member - 1);
      this.plan.push({ act: "open", isList, from: outer?.member ?? start, to: start });
    }
    this.#add(containers.at(-1)!, at);
  }

  #add(container: Container, to: number): void {
    if (to > container.rest) this.plan.push({ act: "add", from: container.rest, to });
    this.#planned = container.rest = to + 1;
  }

  #close(container: Container, at: number): void {
    this.#add(container, at);
    this.plan.push({ act: "close" });
    // Past the comma that follows, if one does.
    const outer = this.#containers[--this.#opened - 1];
    if (outer) outer.rest = at + 2;
  }
}

/**
 * Counts the items of `text`, and gives the plan by which `assemble` parses it; none when it can be parsed at once.
 * It does not check the syntax: the plan for a malformed text gives an error or some value, at the same bounded cost.
 */
export function* survey(text: string, tally: Tally, limits: ValueLimits, sliceLength: number): Steps<Assembly[]> {
  // A level of a value is at most two of its text, and a web value's description has a few levels of its own.
  const reading = new Survey(text, 2 * limits.depth + 16, sliceLength);
  for (;;) {
    const items = reading.advance(Math.min(reading.at + sliceLength, text.length));
    if (items === undefined) throw tooDeep(limits);
    tally.add(items);
    if (reading.at >= text.length) break;
    yield;
  }
  if (!reading.complete) throw new SyntaxError("Unexpected end of JSON input");
  return reading.plan;
}

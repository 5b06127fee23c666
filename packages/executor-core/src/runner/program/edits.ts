import { blank, type Position } from "./text.ts";

/** Characters of ours among the program's. The position is in the edited text. */
export interface Insertion extends Position {
  readonly length: number;
}

interface Range {
  readonly start: number;
  readonly end: number;
}

/** Changes to a text that keep every line where it is. The ranges must not overlap. */
export class Edits {
  readonly #text: string;
  readonly #edits: (Range & { readonly text: string })[] = [];

  constructor(text: string) {
    this.#text = text;
  }

  /** Insertions at one offset keep the order in which they were made. */
  insert(offset: number, text: string): void {
    this.replace({ start: offset, end: offset }, text);
  }

  /** `text` has no line break. What it does not cover of the range becomes blank. */
  replace({ start, end }: Range, text = ""): void {
    this.#edits.push({ start, end, text });
  }

  apply(): { text: string; inserted: Insertion[] } {
    const inserted: Insertion[] = [];
    let [text, copied, line, column] = ["", 0, 1, 1];
    const append = (part: string): void => {
      const lines = part.split(/\r\n|[\n\r\u2028\u2029]/);
      line += lines.length - 1;
      column = (lines.length > 1 ? 1 : column) + lines.at(-1)!.length;
      text += part;
    };
    for (const edit of this.#edits.toSorted((left, right) => left.start - right.start || left.end - right.end)) {
      append(this.#text.slice(copied, edit.start));
      const blanked = blank(this.#text.slice(edit.start, edit.end));
      const covered = Math.min(edit.text.length, /^ */.exec(blanked)![0].length);
      if (edit.text.length > covered) inserted.push({ line, column, length: edit.text.length - covered });
      append(edit.text + blanked.slice(covered));
      copied = edit.end;
    }
    return { text: text + this.#text.slice(copied), inserted };
  }
}

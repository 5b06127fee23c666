import type { Secrets } from "../config/secrets.ts";
import type { Log } from "../log.ts";
import { oneLine, shorten } from "../values.ts";

const linesPerSecond = 50;
const linesKept = 20;
const longestLastWords = 400;

/** What one process prints besides its messages: passed to the log at a bounded rate, and its end kept. */
export class Output {
  /** Lines on standard output that were not messages. */
  strayLines = 0;
  readonly #log: Log;
  readonly #secrets: Secrets;
  #last: string[] = [];
  #second = 0;
  #logged = 0;

  constructor(log: Log, secrets: Secrets) {
    this.#log = log;
    this.#secrets = secrets;
  }

  add(line: string, stream: "stdout" | "stderr"): void {
    if (line.trim() === "") return;
    if (stream === "stdout") this.strayLines++;
    else if (this.#last.push(line) > linesKept) this.#last.shift();
    const second = Math.floor(Date.now() / 1000);
    if (second !== this.#second) this.#logged = 0;
    this.#second = second;
    if (++this.#logged <= linesPerSecond) this.#log(line);
    else if (this.#logged === linesPerSecond + 1) this.#log("(more output is left out)");
  }

  /** The end of its standard error, from the last line that names an error, and without a stack. */
  lastWords(): string {
    const lines = this.#last.filter((line) => !/^\s+at /.test(line));
    const error = lines.findLastIndex((line) => /(?:error|exception)\b.*:/i.test(line));
    return shorten(oneLine(this.#secrets.redact(lines.slice(error >= 0 ? error : -3).join("\n"))), longestLastWords);
  }
}

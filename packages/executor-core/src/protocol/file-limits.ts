import { asRefusal } from "../values/bounds.ts";
import { describeBytes, type RunLimits } from "./limits.ts";

const longestPath = 1024;

/** Counts files against the limits, be they given to a run or left by it. */
export class FileCount {
  readonly #limits: RunLimits;
  #files = 0;
  #bytes = 0;

  constructor(limits: RunLimits) {
    this.#limits = limits;
  }

  /** @throws a refusal that names the limit. */
  add(path: string, size: number): void {
    const { files, fileBytes } = this.#limits;
    if (++this.#files > files) throw asRefusal(new RangeError(`/tmp may hold ${files} files (limits.files).`));
    if ((this.#bytes += size) > fileBytes) {
      throw asRefusal(new RangeError(`The files in /tmp may hold ${describeBytes(fileBytes)} (limits.fileBytes).`));
    }
    if (path.length > longestPath) {
      throw asRefusal(new RangeError(`A path in /tmp may have ${longestPath} characters: "${path.slice(0, 40)}…".`));
    }
  }
}

/** By path under /tmp. */
export type Files = Readonly<Record<string, Uint8Array>>;

const mostBytes = 32 * 2 ** 20;
const mostFiles = 1000;
/** Every program is sent every file, so only the latest answers are kept. */
const mostAnswers = 10;

function fits(files: ReadonlyMap<string, Uint8Array>): boolean {
  const bytes = [...files.values()].reduce((sum, { length }) => sum + length, 0);
  return files.size <= mostFiles && bytes <= mostBytes;
}

/** Two programs at once may make a file and a folder of one name, and no later program could be given both. */
function hasClash(files: ReadonlyMap<string, Uint8Array>): boolean {
  return [...files.keys()].some((path) =>
    [...path.matchAll(/\//g)].some(({ index }) => files.has(path.slice(0, index))),
  );
}

/** One session's /tmp, in memory. */
export class SessionFiles {
  static readonly capacity = `${mostBytes / 2 ** 20} MiB in ${mostFiles} files`;
  #files = new Map<string, Uint8Array>();
  /** The paths of the kept answers, oldest first. */
  #answers: string[] = [];
  #answerCount = 0;

  snapshot(): Files {
    return Object.fromEntries(this.#files);
  }

  /**
   * Takes over only what a run changed, so that two runs at once keep each other's files.
   * @returns false, and changes nothing, if the files do not fit.
   */
  merge(before: Files, after: Files): boolean {
    const files = new Map(this.#files);
    const earlier = new Map(Object.entries(before));
    for (const path of earlier.keys()) if (!Object.hasOwn(after, path)) files.delete(path);
    for (const [path, bytes] of Object.entries(after)) {
      const old = earlier.get(path);
      if (!old || Buffer.compare(old, bytes) !== 0) files.set(path, bytes);
    }
    return this.#commit(files);
  }

  /** @returns the path at which a program can read it, unless it does not fit. */
  keepAnswer(name: string, content: string): string | undefined {
    const path = `answers/${++this.#answerCount}-${name}`;
    const files = new Map(this.#files).set(path, new TextEncoder().encode(content));
    if (!this.#commit(files)) return undefined;
    this.#answers.push(path);
    for (const old of this.#answers.splice(0, this.#answers.length - mostAnswers)) this.#files.delete(old);
    return `/tmp/${path}`;
  }

  /** Old answers make way; a program's own files never do. */
  #commit(files: Map<string, Uint8Array>): boolean {
    const kept = [...this.#answers];
    while (!fits(files) && kept.length > 0) files.delete(kept.shift() ?? "");
    if (!fits(files) || hasClash(files)) return false;
    this.#files = files;
    this.#answers = kept;
    return true;
  }
}

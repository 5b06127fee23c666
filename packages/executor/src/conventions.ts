/** Where upstream's releases differ in a way that a working program can depend on. */
export interface Conventions {
  /** From 0.2.1, a tool is called by its sanitised name. */
  readonly sanitisesNames: boolean;
  /** From 0.3.5, two names that sanitise alike are refused. */
  readonly refusesClashes: boolean;
  /** From 0.3.6, bytes stay bytes. */
  readonly preservesBytes: boolean;
  /** From 0.3.7, a tool gets every argument. */
  readonly positionalCalls: boolean;
  /** 60 seconds from 0.4.2, and 30 before. */
  readonly timeout: number;
}

const newestLine = 5;

/** `version` is a release such as "0.3.4", or a line such as "0.3" for its newest release. */
export function conventionsOf(version: unknown = `0.${newestLine}`): Conventions {
  const [, line, patch = Infinity] = (typeof version === "string" && /^0\.(\d+)(?:\.(\d+))?$/.exec(version)) || [];
  if (!(Number(line) >= 1 && Number(line) <= newestLine)) {
    throw new TypeError(
      `IsolateExecutor: option "codemodeVersion" must be a release or line from "0.1" to "0.${newestLine}", ` +
        `such as "0.3.4", but got ${typeof version === "string" ? JSON.stringify(version) : typeof version}.`,
    );
  }
  const since = (firstLine: number, firstPatch: number): boolean =>
    Number(line) > firstLine || (Number(line) === firstLine && Number(patch) >= firstPatch);
  return {
    sanitisesNames: since(2, 1),
    refusesClashes: since(3, 5),
    preservesBytes: since(3, 6),
    positionalCalls: since(3, 7),
    timeout: since(4, 2) ? 60_000 : 30_000,
  };
}

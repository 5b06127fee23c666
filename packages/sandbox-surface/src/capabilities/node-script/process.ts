// What `process` has besides, for a program that runs as a Node script.
import type { ScriptHost } from "../../port/port.ts";
import defer * as codecs from "../encoding/text-codecs.ts";
import { queueMicrotask } from "../timers/microtask.ts";
import { SCRIPT_DIRECTORY } from "./directory.ts";

/** The members of an emitter, for something that has no events. */
function silent<Owner extends object>(owner: Owner): Owner {
  for (const name of ["on", "once", "off", "addListener", "prependListener", "removeListener"])
    Reflect.set(owner, name, () => owner);
  return Object.assign(owner, { emit: () => false });
}

/** A stream whose lines become logs. */
class Output {
  readonly fd: number;
  readonly isTTY = false;
  readonly writable = true;
  readonly #writeLine: (line: string) => void;
  #unfinished = "";
  #decoder: codecs.TextDecoder | undefined;

  constructor(fd: number, writeLine: (line: string) => void) {
    this.fd = fd;
    this.#writeLine = writeLine;
    silent(this);
  }

  readonly write = (chunk: unknown, ...rest: unknown[]): boolean => {
    const lines = (ArrayBuffer.isView(chunk) ? this.#decode(chunk) : String(chunk)).split("\n");
    const unfinished = lines.pop()!;
    for (const line of lines) this.#writeLine(this.take() + line);
    this.#unfinished += unfinished;
    const callback = rest.at(-1);
    if (typeof callback === "function") queueMicrotask(() => callback());
    return true;
  };

  end(chunk: unknown = "", ...rest: unknown[]): void {
    if (typeof chunk === "function") this.write("", chunk);
    else this.write(chunk, ...rest);
  }

  /** Gives what has been written since the last line break, and forgets it. */
  take(): string {
    const text = this.#unfinished;
    this.#unfinished = "";
    return text;
  }

  flush(): void {
    if (this.#unfinished !== "") this.#writeLine(this.take());
  }

  #decode(bytes: ArrayBufferView): string {
    return (this.#decoder ??= new codecs.TextDecoder()).decode(bytes, { stream: true });
  }
}

const statusOf = (code: unknown): number => Math.trunc(Number(code ?? 0)) || 0;

export function actAsScript(process: object, script: ScriptHost): void {
  const stdout = new Output(1, script.writeLine);
  const stderr = new Output(2, (line) => script.writeLine(`[error] ${line}`));
  script.takeUnfinished = () => stdout.take();
  script.flush = () => [stdout, stderr].forEach((output) => output.flush());
  script.exitCode = () => statusOf(Reflect.get(process, "exitCode"));

  const started = Date.now();
  const nanoseconds = (): bigint => BigInt(Date.now() - started) * 1_000_000n;
  function hrtime([seconds = 0, rest = 0]: number[] = []): number[] {
    const elapsed = Number(nanoseconds()) - seconds * 1e9 - rest;
    return [Math.floor(elapsed / 1e9), elapsed % 1e9];
  }

  Object.assign(silent(process), {
    stdout,
    stderr,
    argv: ["node", `${SCRIPT_DIRECTORY}/program.js`],
    cwd: () => SCRIPT_DIRECTORY,
    uptime: () => (Date.now() - started) / 1000,
    hrtime: Object.assign(hrtime, { bigint: nanoseconds }),
    exit(code: unknown = Reflect.get(process, "exitCode")): never {
      const status = statusOf(code);
      const error = new Error(`The program ended itself with process.exit(${status}).`);
      script.flush?.();
      script.exit(status === 0 ? undefined : error);
      // The run is over; this only unwinds the stack.
      throw error;
    },
  });
}

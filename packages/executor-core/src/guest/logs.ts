import { describeBytes, logLineOverhead } from "../protocol/limits.ts";
import { apply, includes, String } from "../values/intrinsics.ts";
import type { HostLink } from "./host-link.ts";

export type WriteLine = (line: string) => void;
export type Console = Record<string, (...args: unknown[]) => void>;

/** Each line leaves the isolate at once, so that it outlives a crash. */
export function lineWriter(host: HostLink, logBytes: number): WriteLine {
  let room = logBytes;
  const send = (line: string): void => host.runner("log", line);
  return (line) => {
    if (room < 0) return;
    const fits = room - logLineOverhead;
    if (line.length <= fits) {
      room = fits - line.length;
      return send(line);
    }
    room = -1;
    if (fits > 0) send(line.slice(0, fits));
    send(`[logs truncated: the limit is ${describeBytes(logBytes)}]`);
  };
}

/** Upstream's logs: three methods, and every argument through String(). */
export function capturePlain(console: Console, write: WriteLine): void {
  const method =
    (prefix: string) =>
    (...args: unknown[]): void => {
      let line = prefix;
      for (let index = 0; index < args.length; index++) line += (index > 0 ? " " : "") + String(args[index]);
      write(line);
    };
  console.log = method("");
  console.warn = method("[warn] ");
  console.error = method("[error] ");
}

/** The line for strings and numbers with nothing to format, for which node:util need not be loaded. */
export function simpleText(args: readonly unknown[]): string | undefined {
  let line = "";
  for (let index = 0; index < args.length; index++) {
    const part = args[index];
    const isText = typeof part === "string" && (index > 0 || args.length === 1 || !includes(part, "%"));
    if (!isText && (typeof part !== "number" || 1 / part === -Infinity)) return undefined;
    line += (index > 0 ? " " : "") + String(part);
  }
  return line;
}

/** `logs: "readable"`. The methods load when one is first called with more than simple text. */
export function captureReadable(console: Console, write: WriteLine, load: () => Console): void {
  let loaded: Console | undefined;
  const names =
    "log info debug dirxml warn error trace dir assert table group groupCollapsed groupEnd count countReset time timeLog timeEnd";
  for (const name of names.split(" ")) {
    console[name] = (...args) => {
      const line = name === "log" && !loaded ? simpleText(args) : undefined;
      if (line === undefined) apply((loaded ??= load())[name]!, undefined, args);
      else write(line);
    };
  }
}

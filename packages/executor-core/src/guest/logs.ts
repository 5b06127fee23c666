import { describeBytes, logLineOverhead } from "../protocol/limits.ts";
import { String } from "../values/intrinsics.ts";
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

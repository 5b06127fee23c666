import { describeWebValue, StreamTable } from "@isomode/host-bridges";
import { isObject } from "../../values/intrinsics.ts";
import type { Scope, Service } from "./service.ts";

export const createStreamTable = ({ budget }: Scope): StreamTable => new StreamTable(budget.handles);

export function streamsService({ streams }: Scope): Service {
  return {
    perform(operation, [handle, argument]) {
      if (typeof handle !== "number") throw new TypeError("No such stream.");
      if (operation === "read") return streams.read(handle);
      if (operation === "write") return streams.write(handle, argument);
      if (operation === "end") return streams.end(handle, argument);
      throw new TypeError(`The "streams" service has no operation "${operation}".`);
    },
  };
}

/** Nobody will read a stream that comes after the run. */
export function discardStreams(answer: unknown): void {
  if (isObject(answer)) describeWebValue(answer, (release) => release());
}

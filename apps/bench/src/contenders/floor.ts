// The least that V8 needs: an isolate made ahead of time in this process, entered directly, with no containment.
import ivm from "isolated-vm";
import { measure, type Subject } from "../measure.ts";
import type { Contender } from "./contender.ts";

let warm: { isolate: ivm.Isolate; context: ivm.Context } | undefined;

const subject: Subject = {
  prepare() {
    warm?.isolate.dispose();
    const isolate = new ivm.Isolate({ memoryLimit: 128 });
    warm = { isolate, context: isolate.createContextSync() };
    warm.context.global.setSync("id", (value: unknown) => value);
  },
  run: async (body) =>
    warm?.context.evalSync(`const codemode = { id }; (async () => { ${body}\n})()`, { promise: true }),
};

export const contender: Contender = {
  measure: (workload) =>
    (workload.needs ?? "bytes") !== "bytes" || workload.concurrency ? undefined : measure(subject, workload),
};

import { run } from "run";
import { measure, type Subject, tools } from "../measure.ts";
import type { Contender } from "./contender.ts";

const large = 64 * 2 ** 20;
/** Its defaults refuse the larger workloads. */
const limits = {
  timeoutMs: 60_000,
  memoryLimitBytes: 4 * large,
  maxHostFunctionArgumentsBytes: large,
  maxHostFunctionOutputBytes: large,
  maxBridgeRequests: 20_000,
  maxInFlightBridgeRequests: 1000,
};

const subject: Subject = {
  async run(source) {
    const outcome = await run({ source, hostFunctions: { codemode: tools }, limits });
    return outcome.status === "completed" ? outcome.value : outcome.status;
  },
};

/** QuickJS takes seconds for each of the tenfold workloads. */
const skipped = /-10[xk]$/;

export const contender: Contender = {
  measure: (workload) =>
    (workload.needs ?? "bytes") !== "bytes" || skipped.test(workload.id) ? undefined : measure(subject, workload),
};

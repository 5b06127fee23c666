import { functionArgument } from "../../idl/convert.ts";
import { globalFunction } from "../../idl/method.ts";
import { runDetached } from "../../kernel/kernel.ts";
import defer * as errors from "../events/report-error.ts";
import { scheduling } from "./scheduling.ts";

async function runLater(callback: () => void): Promise<void> {
  // Unlike `then`, `await` on a plain value consults nothing that a program can replace.
  // oxlint-disable-next-line typescript/await-thenable
  await undefined;
  callback();
}

function runReporting(callback: () => void): void {
  try {
    callback();
  } catch (error) {
    runDetached(() => errors.reportError(error));
  }
}

export const queueMicrotask = globalFunction("queueMicrotask", (callback: unknown): void => {
  const work = functionArgument(callback, 1);
  void runLater(scheduling.bind(() => runReporting(work)));
});

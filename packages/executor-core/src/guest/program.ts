import type { ScriptHost, Surface } from "@isomode/sandbox-surface";
import type { FailureKind } from "../protocol/failure.ts";
import type { Packed } from "../protocol/messages.ts";
import type { GuestPlan } from "../protocol/plan.ts";
import { isRefusal } from "../values/bounds.ts";
import { apply, Error, Promise } from "../values/intrinsics.ts";
import { messageOf } from "../values/thrown.ts";
import type { HostLink } from "./host-link.ts";
import { packAsData } from "./assist.ts";
import type { LoadScript } from "./lazy/scripts.ts";
import { capturePlain, captureReadable, type Console, lineWriter } from "./logs.ts";
import { createNamespace, type FillError } from "./namespaces.ts";
import { createEntrypoint, linger } from "./workers-module.ts";

const longestStack = 0x10000;

function kindOf(thrown: Error): FailureKind {
  if (isRefusal(thrown) || thrown.name === "QuotaExceededError") return "limit";
  return thrown.name === "RangeError" && thrown.message === "Array buffer allocation failed" ? "memory" : "thrown";
}

function reportFailure(host: HostLink, thrown: unknown): void {
  let kind: FailureKind = "thrown";
  let message: string | undefined;
  let stack = "";
  try {
    // Reading `null` or a getter that throws fails here with upstream's text for it.
    const given: unknown = (thrown as Error).message;
    message = messageOf(given ? { message: given } : thrown);
    kind = kindOf(thrown as Error);
    const trace: unknown = (thrown as Error).stack;
    if (typeof trace === "string") stack = trace.length > longestStack ? trace.slice(-longestStack) : trace;
  } catch (error) {
    message ??= messageOf(error);
  }
  host.runner("failure", kind, message, stack);
}

/**
 * Runs the program and reports how it ended. `main` takes the namespaces, in the order of the plan, and then under
 * `assist` the function that gives it `require`.
 */
export async function runProgram(
  main: (...namespaces: object[]) => Promise<unknown>,
  plan: GuestPlan,
  env: Record<string, unknown>,
  host: HostLink,
  surface: Surface,
  load: LoadScript,
): Promise<void> {
  const { console } = globalThis as unknown as { console: Console };
  const { assist } = plan;
  const script: ScriptHost = {
    writeLine: lineWriter(host, plan.limits.logBytes),
    exit(error) {
      if (error) reportFailure(host, error);
      else host.runner("result", (host.packResult(undefined) as Packed).text, undefined);
    },
  };
  const write = (line: string): void => script.writeLine(script.takeUnfinished ? script.takeUnfinished() + line : line);
  if (plan.logs === "readable") captureReadable(console, write, () => load("readable-logs")(write, surface));
  else capturePlain(console, write);

  const fillError: FillError = (error, fields) => load("tool-error")(error, fields);
  const namespaces = plan.namespaces.map((namespace) =>
    createNamespace(namespace, host, assist ? fillError : undefined),
  );
  if (assist) {
    surface.runAsScript(script);
    namespaces.push((preloaded: never) => load("common-js")(surface, preloaded));
  }
  const entrypoint = createEntrypoint(
    env,
    () => linger(host),
    (reason) => reportFailure(host, reason ?? "Worker execution was aborted"),
  );
  try {
    const value = await apply(main, entrypoint, namespaces);
    const result = assist ? packAsData(value, host, surface, load, plan.limits.depth) : host.packResult(value);
    const packed = result instanceof Promise ? await result : result;
    // A call that the program made must not be lost for having had to wait its turn.
    const queued = host.calls.allSent();
    if (queued) await queued;
    const status = script.exitCode?.();
    if (status) throw new Error(`The program ended with process.exitCode set to ${status}. Its logs may say why.`);
    script.flush?.();
    host.runner("result", packed.text, packed.bytes);
  } catch (thrown) {
    script.flush?.();
    reportFailure(host, thrown);
  }
}

import type { Surface } from "@isomode/sandbox-surface";
import type { FailureKind } from "../protocol/failure.ts";
import type { GuestPlan } from "../protocol/plan.ts";
import { isRefusal } from "../values/bounds.ts";
import { apply, Promise } from "../values/intrinsics.ts";
import { messageOf } from "../values/thrown.ts";
import type { HostLink } from "./host-link.ts";
import { capturePlain, type Console, lineWriter } from "./logs.ts";
import { createNamespace } from "./namespaces.ts";
import { captureReadable } from "./readable-logs.ts";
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

/** Runs the program and reports how it ended. `main` takes the namespaces, in the order of the plan. */
export async function runProgram(
  main: (...namespaces: object[]) => Promise<unknown>,
  plan: GuestPlan,
  env: Record<string, unknown>,
  host: HostLink,
  surface: Surface,
): Promise<void> {
  const { console } = globalThis as unknown as { console: Console };
  const write = lineWriter(host, plan.limits.logBytes);
  if (plan.logs === "readable") captureReadable(console, write, surface);
  else capturePlain(console, write);

  const namespaces = plan.namespaces.map((namespace) => createNamespace(namespace, host));
  const entrypoint = createEntrypoint(
    env,
    () => linger(host),
    (reason) => reportFailure(host, reason ?? "Worker execution was aborted"),
  );
  try {
    const result = host.packResult(await apply(main, entrypoint, namespaces));
    const packed = result instanceof Promise ? await result : result;
    // A call that the program made must not be lost for having had to wait its turn.
    const queued = host.calls.allSent();
    if (queued) await queued;
    host.runner("result", packed.text, packed.bytes);
  } catch (thrown) {
    reportFailure(host, thrown);
  }
}

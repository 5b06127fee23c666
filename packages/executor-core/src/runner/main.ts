// A runner process. Its arguments are isolated-vm's directory, the runs it may hold at once, and the host's pid.
import { dirname, join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { defaultLimits } from "../protocol/limits.ts";
import type { Start } from "../protocol/messages.ts";
import type { Plan } from "../protocol/plan.ts";
import { Channel } from "./channel.ts";
import { MemoryGuard } from "./memory-guard.ts";
import { Run } from "./run.ts";
import { Sandbox, type SandboxShape } from "./isolate/sandbox.ts";

const [, entry = "", , capacityArgument, parentArgument] = process.argv;
const capacity = Number(capacityArgument);

// The time zone is per process. The locale is too, and an empty environment makes it en-US.
process.env.TZ = "UTC";
// For the isolates made from now on. They recurse as deep as workerd's, which is well short of this thread's own limit.
// And their young generation is in MB: isolated-vm's own is so small that parsing a megabyte collects many times.
setFlagsFromString("--stack-size=1700 --min-semi-space-size=8 --max-semi-space-size=8 --no-expose-gc");
const guard = new MemoryGuard(join(dirname(entry), "isomode-watchdog.cjs"), Number(parentArgument));

const channel = new Channel();
const runs = new Map<number, Run>();
/** The next run most likely wants what the last one did. */
let shape: SandboxShape = { memoryLimit: 128, timers: defaultLimits.timers };
let warm: Sandbox | undefined;
/** Under load the next run comes at once, and preparing for it would only cost time. */
const idle = setTimeout(() => prepare(warm, 0), 5);

function warmUp(): void {
  if (warm || runs.size >= capacity) return;
  warm = new Sandbox(shape, capacity === 1);
  channel.queue({ type: guard.measure() ? "spent" : "ready" });
  idle.refresh();
}

/** One small step at a time, so that a run which arrives meanwhile hardly waits. */
function prepare(sandbox: Sandbox | undefined, step: number): void {
  if (sandbox !== warm || runs.size > 0) return;
  if (sandbox?.enter("prepare", step)) setImmediate(prepare, sandbox, step + 1);
}

function takeSandbox({ memoryLimit, guest }: Plan): Sandbox {
  const taken = warm;
  warm = undefined;
  if (taken?.shape.memoryLimit === memoryLimit && taken.shape.timers === guest.limits.timers) return taken;
  void taken?.dispose();
  shape = { memoryLimit, timers: guest.limits.timers };
  return new Sandbox(shape, capacity === 1);
}

function start({ run: id, plan, code, bindings }: Start): void {
  const returnRoom = guard.admit(plan.memoryLimit);
  const run = new Run(id, plan, takeSandbox(plan), channel, guard, () => {
    runs.delete(id);
    returnRoom();
    channel.queue({ type: "released", run: id });
    if (warm && guard.measure()) channel.queue({ type: "spent" });
    warmUp();
  });
  runs.set(id, run);
  void run.begin(code, bindings);
  if (capacity > 1) setImmediate(warmUp);
}

warmUp();
channel.listen((message) => {
  if (message.type === "start") start(message);
  else runs.get(message.run)?.receive(message);
});

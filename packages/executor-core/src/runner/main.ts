// A runner process. Its one argument is a `Launch`.
import { setFlagsFromString } from "node:v8";
import { defaultLimits } from "../protocol/limits.ts";
import type { Start } from "../protocol/messages.ts";
import type { Plan } from "../protocol/plan.ts";
import { Channel } from "./channel.ts";
import { processCpuTime } from "./cpu-meter.ts";
import { Sandbox, type SandboxShape } from "./isolate/sandbox.ts";
import { launch } from "./launch.ts";
import { MemoryGuard } from "./memory-guard.ts";
import { Run } from "./run.ts";
import { secure } from "./start-up.ts";

// The time zone is per process. The locale is too, and an environment without one makes it en-US.
process.env.TZ = "UTC";
// For the isolates made from now on. They recurse as deep as workerd's, which is well short of this thread's own limit.
// And their young generation is in MB: isolated-vm's own is so small that parsing a megabyte collects many times.
setFlagsFromString(`--stack-size=${launch.stack} --min-semi-space-size=8 --max-semi-space-size=8 --no-expose-gc`);

const guard = new MemoryGuard(launch.memory);
const channel = new Channel();
const runs = new Map<number, Run>();
/** How many runs it may hold at once. The host says so with each. */
let capacity = 1;
/** The next run most likely wants what the last one did. */
let shape: SandboxShape = { memoryLimit: 128, timers: defaultLimits.timers };
let warm: Sandbox | undefined = new Sandbox(shape);
/** Under load the next run comes at once, and preparing for it would only cost time. */
const soon = setTimeout(() => lastRunTime < slowRun && prepare(warm, 0), 5);
/** A slow run would not notice what preparing saves, and its pool may be short of CPU, as may one that is growing. */
const later = setTimeout(() => lastRunTime >= slowRun && prepare(warm, 0), 250);
const slowRun = 100;
let lastRunTime = Infinity;

function announceReady(): void {
  channel.queue(guard.measure() ? { type: "spent" } : { type: "ready", idleSize: guard.idleSize });
  (lastRunTime < slowRun ? soon : later).refresh();
}

function warmUp(): void {
  if (warm || runs.size >= capacity) return;
  warm = new Sandbox(shape);
  announceReady();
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
  return new Sandbox(shape);
}

function start(message: Start): void {
  const { run: id, plan } = message;
  const [cpuTime, began] = [processCpuTime(), performance.now()];
  // Before any of the program is looked at. Until the host hears this, it may give the run to another runner.
  channel.send({ type: "started", run: id, cpuTime });
  ({ capacity } = message);
  guard.admit(plan.memoryLimit);
  const run = new Run(message, takeSandbox(plan), channel, guard, () => {
    runs.delete(id);
    lastRunTime = performance.now() - began;
    guard.release(plan.memoryLimit);
    channel.queue({ type: "released", run: id });
    if (warm && guard.measure()) channel.queue({ type: "spent" });
    warmUp();
  });
  runs.set(id, run);
  void run.begin(message.code, message.bindings);
  if (capacity > 1) setImmediate(warmUp);
}

channel.listen((message) => {
  if (message.type === "start") start(message);
  else runs.get(message.run)?.receive(message);
});
void secure(guard).then((hello) => {
  channel.queue(hello);
  announceReady();
});

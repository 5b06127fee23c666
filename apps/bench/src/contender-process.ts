// Each contender has a process of its own, so that none pays for another's garbage or addon.
import { monitorEventLoopDelay } from "node:perf_hooks";
import type { Contender } from "./contenders/contender.ts";
import type { Workload } from "./workloads.ts";

export interface Round {
  /** Absent when the contender cannot express the workload, or failed. */
  readonly samples?: number[] | undefined;
  readonly error?: string;
  /** The longest that this process's event loop was held up, in milliseconds. */
  readonly stall: number;
}

export interface Order {
  readonly workload: Workload;
  /** Watching the loop disturbs the times, so it is done in a round of its own. */
  readonly watchLoop: boolean;
}

const { contender } = (await import(`./contenders/${process.argv[2]}.ts`)) as { contender: Contender };

async function perform({ workload, watchLoop }: Order): Promise<Round> {
  const loop = monitorEventLoopDelay({ resolution: 1 });
  if (watchLoop) loop.enable();
  try {
    return { samples: await contender.measure(workload), stall: loop.max / 1e6 };
  } catch (error) {
    return { error: String(error), stall: 0 };
  } finally {
    loop.disable();
  }
}

process.on("message", (order: Order) => void perform(order).then((round) => process.send?.(round)));
process.on("disconnect", () => void Promise.resolve(contender.close?.()).finally(() => process.exit()));
process.send?.("ready");

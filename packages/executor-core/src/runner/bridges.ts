import {
  createCompressionBridge,
  createCryptoBridge,
  createProcessBridge,
  createTextBridge,
  createTimersBridge,
} from "@isomode/host-bridges";
import type { Bridge } from "@isomode/sandbox-surface";
import type { Plan } from "../protocol/plan.ts";

/** The bridges that live in the runner, so that their cost falls on the run. The network's is in the host. */
export function createBridges(
  { memoryLimit, guest: { limits } }: Plan,
  onAbandonedWork: (finished: Promise<unknown>) => void,
  onExit: (message: string) => void,
): Record<string, Bridge> {
  return {
    timers: createTimersBridge(),
    text: createTextBridge(),
    process: createProcessBridge(onExit),
    crypto: createCryptoBridge({ cryptoKeys: limits.cryptoKeys, onAbandonedWork }),
    compression: createCompressionBridge({
      compressionStreams: limits.compressionStreams,
      compressionOutput: memoryLimit * 1024 * 1024,
    }),
  };
}

import { createCompressionBridge, createCryptoBridge, createTimersBridge } from "@isomode/host-bridges";
import type { Bridge } from "@isomode/sandbox-surface";

/** The bridges that live in the runner, so that their cost falls on the run. The network's is in the host. */
export function createBridges(
  memoryLimit: number,
  onAbandonedWork: (finished: Promise<unknown>) => void,
): Record<string, Bridge> {
  return {
    timers: createTimersBridge(),
    crypto: createCryptoBridge({ onAbandonedWork }),
    compression: createCompressionBridge({ compressionOutput: memoryLimit * 1024 * 1024 }),
  };
}

import type { Failure } from "../../protocol/failure.ts";
import { messageOf, nameOf } from "../../values/thrown.ts";

const watchers = new WeakMap<AbortSignal, Set<() => void>>();

function notify({ target }: Event): void {
  for (const watcher of watchers.get(target as AbortSignal) ?? []) watcher();
}

/**
 * Calls `watcher` when `signal` aborts, and returns how to stop watching. Runs that share a signal share one listener,
 * or Node would warn of a leak at the eleventh.
 */
export function watchSignal(signal: AbortSignal, watcher: () => void): () => void {
  const all = watchers.get(signal) ?? new Set();
  if (all.size === 0) {
    watchers.set(signal, all);
    signal.addEventListener("abort", notify);
  }
  all.add(watcher);
  return () => {
    all.delete(watcher);
    if (all.size === 0) signal.removeEventListener("abort", notify);
  };
}

export function abortFailure(reason: unknown): Failure {
  const why = messageOf(reason);
  const isDefault = nameOf(reason) === "AbortError" && why.includes("operation was aborted");
  return { kind: "aborted", message: `Execution was aborted${isDefault ? "" : `: ${why}`}` };
}

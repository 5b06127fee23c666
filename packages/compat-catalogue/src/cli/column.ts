import { launchReference } from "../reference/launch.ts";
import { findUpstream } from "../reference/upstream.ts";
import type { Column } from "../run/run.ts";
import { loadSubject } from "../target/load.ts";
import { createTarget } from "../target/target.ts";
import type { Flags } from "./arguments.ts";

/** Starts the sides that the flags ask for. */
export async function openColumn(flags: Flags): Promise<Column & AsyncDisposable> {
  const upstream = findUpstream(flags.upstream);
  const subject = flags.executor ? await loadSubject(flags.executor) : undefined;
  const reference = await launchReference(upstream);
  return {
    version: upstream.version,
    reference,
    target: subject && createTarget(subject, upstream),
    [Symbol.asyncDispose]: () => reference[Symbol.asyncDispose](),
  };
}

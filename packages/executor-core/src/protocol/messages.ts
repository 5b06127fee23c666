// What the host and a runner say to each other. `wire.ts` writes and checks these.
import type { Failure } from "./failure.ts";
import type { Plan } from "./plan.ts";
import type { HostServiceName } from "./services.ts";

/** A value on its way: JSON text, with the binary data that the text points into. */
export interface Packed {
  readonly text: string;
  readonly bytes?: Uint8Array | undefined;
}

interface OfRun {
  /** The number that the host gave the run, in this runner. */
  readonly run: number;
}

/** From the program, or from the host to one of the program's stubs. Its `Answer` has the same `id`. */
export interface Call extends OfRun {
  readonly type: "call";
  readonly id: number;
  readonly service: HostServiceName;
  readonly operation: string;
  readonly args: Packed;
}

export interface Answer extends OfRun {
  readonly type: "answer";
  readonly id: number;
  /** Whether `value` was returned, and not thrown. */
  readonly ok: boolean;
  readonly value: Packed;
}

export interface Start extends OfRun {
  readonly type: "start";
  readonly plan: Plan;
  readonly code: string;
  /** The program's `env`, as a clone. */
  readonly bindings: Packed | undefined;
}

/** Ends a run now. The runner confirms with `stopped`. */
interface Stop extends OfRun {
  readonly type: "stop";
}

export type ToRunner = Call | Answer | Start | Stop;

/** The last word of a run. */
export type Ending =
  | { readonly type: "result"; readonly value: Packed }
  | { readonly type: "failure"; readonly failure: Failure }
  | { readonly type: "stopped" };

/** What concerns one run, and is for that run to handle. */
export type RunReport = Call | Answer | (OfRun & (Ending | { readonly type: "log"; readonly line: string }));

/** What concerns the runner itself, and is for the pool. */
type RunnerReport =
  /** A warm isolate awaits the next run. */
  | { readonly type: "ready" }
  /** The run's isolate is gone, so its place is free. */
  | (OfRun & { readonly type: "released" })
  /** The runner has grown too large to be given further runs. */
  | { readonly type: "spent" };

export type ToHost = RunReport | RunnerReport;

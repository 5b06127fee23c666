import type { RunResult } from "@isomode/executor-core";
import type { Approval } from "./approval.ts";
import type { Decision, Execution, Step } from "./execution.ts";
import { measure, storable } from "./expansion.ts";
import { type Facet, type Facets, STRAGGLER_PATIENCE } from "./facets.ts";
import type { PassObserver } from "./pass-link.ts";
import { Queue } from "./queue.ts";
import { within } from "./within.ts";

/** Upstream's `MAX_DURABLE_VALUE_BYTES`. */
const MAX_STORED_BYTES = 1_000_000;
const MAX_RECORDED_ERROR = 100_000;

/** What began a pass that is not the run's first. */
export interface Resumption {
  /** The run as it stood, paused. */
  readonly before: Execution;
  readonly approvedSeq: number | undefined;
  /** Present if the step was named, through `approveAction`. */
  readonly approval: Approval | undefined;
}

interface Call {
  readonly seq: number;
  readonly needsApproval: boolean;
  isExecuting: boolean;
}

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/**
 * One execution of a run's program, from `begin` or `resume` to a pause or the end. Upstream takes the stored run for
 * the pass's own, but once it has paused, another host may resume it. So a pass writes only while it owns the run.
 */
export class Pass implements PassObserver {
  readonly #id: string;
  readonly #facet: Facet;
  readonly #facets: Facets;
  readonly #resumption: Resumption | undefined;
  readonly #decisions = new Queue();
  /** The approved actions that this pass has called. */
  readonly #actions: Promise<unknown>[] = [];
  readonly #programEnded = Promise.withResolvers<void>();
  readonly #ended = Promise.withResolvers<void>();
  #latestCall: Call | undefined;
  /** The step that was told to pause. */
  #stoppedAt: number | undefined;
  #pausedOn: Step | undefined;
  /** A failure of the store, after which the log may not say what happened. */
  #fault: { readonly error: unknown; readonly lostResult: boolean } | undefined;
  /** Why the program did not start, or was cut short through no fault of its own. */
  #interruption: string | undefined;

  constructor(id: string, facet: Facet, facets: Facets, resumption?: Resumption) {
    this.#id = id;
    this.#facet = facet;
    this.#facets = facets;
    this.#resumption = resumption;
  }

  /** Keeps the state open until the pass ends. */
  hold(): void {
    this.#facets.holdForPass(this.#ended.promise);
  }

  end(): void {
    this.#ended.resolve();
  }

  /** The action that this pass paused on, as `runtime.pending()` would list it. */
  get pending(): object[] | undefined {
    if (!this.#pausedOn) return undefined;
    const { seq, connector, method, args } = this.#pausedOn;
    return [{ executionId: this.#id, seq, connector, method, args }];
  }

  watch(makeCall: () => unknown): unknown {
    this.#latestCall = undefined;
    const answer = Promise.resolve(makeCall());
    // Upstream asks for a decision before its first wait.
    const call = this.#latestCall as Call | undefined;
    const isApproved = call?.needsApproval && !this.#isNew(call.seq);
    const settled = isApproved ? answer.then((value) => this.#noteFailure(call, value)) : answer;
    if (isApproved) this.#actions.push(settled);
    this.#facets.holdForConnector(settled);
    return settled;
  }

  conclude(outcome: RunResult): RunResult {
    const { failure } = outcome;
    if (failure?.started === false || failure?.kind === "aborted" || failure?.kind === "crashed") {
      this.#interruption = failure.message;
    }
    const { refusal } = measure(outcome.result);
    if (!refusal) return outcome;
    const message = `The result ${refusal}. Return less, or a dense array or an object.`;
    return { ...outcome, result: undefined, error: message, failure: { kind: "limit", message } };
  }

  /** @param rest Upstream's other arguments: whether the call needs approval comes first. */
  decide(seq: number, connector: unknown, method: unknown, args: unknown, ...rest: unknown[]): Promise<Decision> {
    const call: Call = { seq, needsApproval: rest[0] === true, isExecuting: false };
    this.#latestCall = call;
    const logged = this.#resumption?.before.log[seq];
    const size = measure(args);
    // Upstream skips its comparison with the logged arguments when it cannot write the new ones out.
    const cannotMatch = size.refusal || size.bytes > MAX_STORED_BYTES || (size.isCyclic && this.#resumption?.approval);
    const given = logged && cannotMatch ? { differsFrom: logged.args ?? null } : storable(args, size);

    return this.#decisions.run(async () => {
      if (this.#stoppedAt !== undefined) return { kind: "pause", seq };
      if (call.needsApproval && this.#isNew(seq)) await this.#actionsSettled();
      const decision = await this.#guarded(false, () =>
        logged?.state === "pending" && this.#isNew(seq)
          ? this.#pauseAgain(seq)
          : (this.#facet.call("decide", this.#id, seq, connector, method, given, ...rest) as Promise<Decision>),
      );
      if (decision.kind === "pause") this.#stoppedAt = seq;
      if (decision.kind === "execute" && logged) this.#refuseRepeat(logged);
      call.isExecuting = decision.kind === "execute";
      return decision;
    });
  }

  recordResult(seq: unknown, result: unknown): Promise<unknown> {
    return this.#guarded(true, () => this.#facet.call("recordResult", this.#id, seq, storable(result)));
  }

  /** The run as this pass left it, which upstream reads once the program has ended. */
  async outcome(): Promise<Execution | null> {
    this.#programEnded.resolve();
    await this.#decisions.drained();
    const isUndone = await this.#recover();
    const run = (await this.#facet.call("getExecution", this.#id)) as Execution | null;
    if (!run) return null;
    const stop = run.log[this.#stoppedAt ?? -1];
    if (isUndone) this.#pausedOn = run.log[this.#resumption?.approvedSeq ?? -1];
    else if (stop?.requiresApproval && this.#isNew(stop.seq) && run.status !== "error") this.#pausedOn = stop;
    if (this.#pausedOn) return { ...run, status: "paused" };
    // Upstream would write its own ending over one that came meanwhile, but leaves an error as it is.
    const wasEnded = run.status === "rejected" || (run.status === "rolled_back" && this.#stoppedAt !== undefined);
    return wasEnded ? { ...run, status: "error" } : run;
  }

  /** Whether the step lies beyond what has been approved. */
  #isNew(seq: number): boolean {
    return seq > (this.#resumption?.approvedSeq ?? -1);
  }

  async #guarded<Result>(isResult: boolean, work: () => Promise<Result>): Promise<Result> {
    if (this.#fault && !isResult) throw this.#fault.error;
    try {
      return await work();
    } catch (error) {
      // Upstream's answer to a step that does not exist is no fault of the store's.
      if (messageOf(error).startsWith("No log entry")) throw error;
      this.#fault = { error, lostResult: isResult || this.#fault?.lostResult === true };
      throw error;
    }
  }

  /** A replay runs a step again if it has no result yet, so the run must not pause while an action is under way. */
  async #actionsSettled(): Promise<void> {
    const settled = Promise.allSettled(this.#actions);
    await Promise.race([settled, this.#programEnded.promise]);
    await within(STRAGGLER_PATIENCE, settled, () => {
      throw new Error("The program ended while an approved action was still under way.");
    });
  }

  /** An earlier release could log two pending steps in one run. Each needs an approval of its own. */
  #pauseAgain(seq: number): Promise<Decision> {
    return this.#facet.transact({ runs: { id: this.#id } }, async ({ sql }) => {
      sql.exec("UPDATE cm_executions SET status = 'paused' WHERE id = ? AND status = 'running'", this.#id);
      return { kind: "pause", seq };
    });
  }

  /** Upstream's replay calls an action that threw once more. An approval for a later step does not cover that. */
  #refuseRepeat({ state, requiresApproval, result, connector, method }: Step): void {
    if (state !== "executing" || !requiresApproval) return;
    const recorded: unknown = Reflect.get(Object(result), "error");
    if (typeof recorded === "string") throw new Error(recorded);
    if (this.#resumption?.approval) throw new Error(`${connector}.${method} failed earlier, and is not repeated.`);
  }

  /** Keeps the message of an action that threw, so that a replay can give it to the program again. */
  async #noteFailure({ seq, isExecuting }: Call, answer: unknown): Promise<unknown> {
    const { __codemode_control__: control, message } = Object(answer);
    if (!this.#resumption?.approval || !isExecuting || control !== "error") return answer;
    const result = JSON.stringify({ error: String(message).slice(0, MAX_RECORDED_ERROR) });
    const note = "UPDATE cm_log SET result = ? WHERE execution_id = ? AND seq = ? AND state = 'executing'";
    // Without the note, the replay still does not repeat the action.
    await this.#facet
      .transact({ runs: { id: this.#id }, steps: seq }, async ({ sql }) => sql.exec(note, result, this.#id, seq))
      .catch(() => {});
    return answer;
  }

  /** Ends a run whose log lacks a result. Undoes an approval whose action was never reached, and says if it did. */
  async #recover(): Promise<boolean> {
    const reason = this.#interruption ?? (this.#fault && messageOf(this.#fault.error));
    if (reason === undefined) return false;
    if (this.#fault?.lostResult) await this.#facet.call("fail", this.#id, reason);
    if (!this.#resumption) return false;
    const { before, approvedSeq, approval } = this.#resumption;
    const undo = `UPDATE cm_executions SET status = 'paused', updated_at = ? WHERE id = ? AND status = 'running'
      AND EXISTS (SELECT 1 FROM cm_log WHERE execution_id = ? AND seq = ? AND state = 'pending')`;
    const isUndone = await this.#facet.transact(
      { runs: { id: this.#id }, steps: "pending" },
      async ({ sql }) => sql.exec(undo, before.updatedAt, this.#id, this.#id, approvedSeq).rowsWritten > 0,
    );
    if (isUndone && approval) approval.refusal = `The action did not run, and is still pending. ${reason}`;
    return isUndone;
  }
}

import { type Failure, memoryFailure } from "../../protocol/failure.ts";
import { ProtocolError } from "../../protocol/frames.ts";
import { dataLimits } from "../../protocol/limits.ts";
import type { Call, Packed, RunReport } from "../../protocol/messages.ts";
import { services } from "../../protocol/services.ts";
import { isRefusal } from "../../values/bounds.ts";
import { messageOf } from "../../values/thrown.ts";
import type { RunnerPool } from "../pool/pool.ts";
import type { PoolRun } from "../pool/queue.ts";
import type { HeldRun, Runner } from "../pool/runner.ts";
import type { Exit } from "../transport/runner-process.ts";
import { Budget } from "./budget.ts";
import { currentRun, RunContext } from "./context.ts";
import { Router } from "./router.ts";
import { watchSignal } from "./signals.ts";
import { beforeStart, type RunResult, type RunSpec } from "./spec.ts";

/** How long a runner has to confirm that it stopped a run, before it is killed. */
const stopGrace = 100;
const maxNesting = 8;
/** A run counts as parked once a call has been out this long, or once it has held its runner that long. */
const parkedOnCall = 2;
const parkedAnyway = 50;

interface Placement {
  readonly runner: Runner;
  readonly run: number;
  readonly since: number;
}

/** One run in the host, from the queue to its one answer. */
export class Run implements PoolRun, HeldRun {
  readonly parent: PoolRun | undefined = currentRun();
  readonly depth: number = this.parent ? this.parent.depth + 1 : 0;
  readonly outcome: Promise<RunResult>;
  readonly #spec: RunSpec;
  readonly #budget: Budget;
  readonly #pool: RunnerPool;
  readonly #context = new RunContext(this);
  readonly #createdAt = performance.now();
  readonly #logs: string[] = [];
  readonly #unwatch: (() => void)[];
  #madeRouter: Router | undefined;
  #bindings: Packed | undefined;
  #resolve: ((result: RunResult) => void) | undefined;
  #placement: Placement | undefined;
  #timer: NodeJS.Timeout | undefined;
  /** Why the host is stopping the run. */
  #stopping: Failure | undefined;
  /** Whether the program has had its last word, so that its runner no longer concerns the run. */
  #ended = false;
  #waitingSince = 0;

  constructor(spec: RunSpec, pool: RunnerPool) {
    this.#spec = spec;
    this.#budget = new Budget(spec.plan.guest.limits);
    this.#pool = pool;
    this.outcome = new Promise((resolve) => (this.#resolve = resolve));
    this.#unwatch = spec.signals.map((signal) => watchSignal(signal, () => this.#abort(signal)));

    const aborted = spec.signals.find((signal) => signal.aborted);
    if (aborted) this.#abort(aborted);
    if (this.depth > maxNesting) {
      this.cancel({ kind: "limit", message: `Executions may be nested at most ${maxNesting} deep.` });
    }
    try {
      if (Object.keys(spec.bindings).length > 0) this.#bindings = this.#router.services.packBindings();
    } catch (error) {
      this.cancel({ kind: isRefusal(error) ? "limit" : "thrown", message: messageOf(error) });
    }
    if (!this.#stopping) pool.join(this);
  }

  start(runner: Runner): void {
    const { code, plan, timeout } = this.#spec;
    this.#placement = { runner, run: runner.admit(this), since: performance.now() };
    const { valueBytes, logBytes } = plan.guest.limits;
    runner.process.allowValues(Math.max(valueBytes, 2 * logBytes, dataLimits.valueBytes));
    runner.process.send({ type: "start", run: this.#placement.run, plan, code, bindings: this.#bindings });
    this.#after(timeout, () => this.cancel({ kind: "timeout", message: "Execution timed out" }));
  }

  /** From here on no call starts. The answer waits for the runner's word, so that it has all the logs. */
  cancel(failure: Failure, reason?: unknown): void {
    if (!this.#resolve || this.#stopping) return;
    this.#stopping = failure;
    const placement = this.#placement;
    if (!placement) return this.#finish(undefined, beforeStart(failure));
    this.#router.close();
    if (!this.#ended) {
      placement.runner.process.send({ type: "stop", run: placement.run });
      this.#after(stopGrace, () => {
        placement.runner.retire("a program would not stop");
        this.#finish(undefined, failure);
      });
    }
    this.#abortTools(failure, reason);
  }

  isParked(now: number): boolean {
    const placement = this.#placement;
    if (!placement) return false;
    if (this.#budget.unanswered > 0 && now - this.#waitingSince > parkedOnCall) return true;
    return now - placement.since > parkedAnyway;
  }

  receive(message: RunReport): void {
    switch (message.type) {
      case "call":
        return this.#call(message);
      case "answer":
        return this.#stopping ? undefined : this.#router.callbacks.answer(message);
      case "log":
        this.#budget.logged(message.line);
        return void this.#logs.push(message.line);
      case "result":
        return this.#end(message.value, undefined);
      case "failure":
        return this.#end(undefined, message.failure);
      case "stopped":
        if (!this.#stopping) throw new ProtocolError("word that it stopped a run, unasked");
        return this.#finish(undefined, this.#stopping);
    }
  }

  lose({ cause, outOfMemory }: Exit, alone: boolean): void {
    const crash = outOfMemory ? "the runs that shared it ran out of memory" : cause;
    const failure: Failure =
      outOfMemory && alone
        ? memoryFailure(this.#spec.plan.memoryLimit)
        : { kind: "crashed", message: `The runner process crashed: ${crash}.` };
    this.#finish(undefined, this.#stopping ?? failure);
  }

  /** Made when first needed, so that it does not delay the start of the run. */
  get #router(): Router {
    return (this.#madeRouter ??= new Router(this.#spec, this.#budget, this.#context, {
      send: (message) => this.#placement?.runner.process.send({ ...message, run: this.#placement.run }),
      backlog: (bytes) => this.#placement?.runner.process.backlog(bytes),
    }));
  }

  #call(call: Call): void {
    if (this.#stopping) return;
    if (this.#budget.unanswered === 0) this.#waitingSince = performance.now();
    if (this.#budget.called(services[call.service])) return this.#router.call(call);
    this.cancel({ kind: "limit", message: `Execution exceeded the limit of ${this.#budget.calls} tool calls.` });
  }

  /** The runner is free at once, though reading a large result takes the host some turns. */
  #end(result: Packed | undefined, failure: Failure | undefined): void {
    // A result that was on its way at the deadline counts, as it does upstream.
    const overruled = (): Failure | undefined =>
      result && this.#stopping?.kind === "timeout" ? undefined : this.#stopping;
    if (overruled()) return this.#finish(undefined, this.#stopping);
    this.#ended = true;
    if (this.#stopping) this.#clearTimer();
    this.#router.end(result, (outcome) => {
      if (overruled() ?? failure) return this.#finish(undefined, overruled() ?? failure);
      if (outcome.ok) return this.#finish(outcome.value, undefined);
      const message = messageOf(outcome.thrown);
      if (isRefusal(outcome.thrown)) this.#finish(undefined, { kind: "limit", message });
      else this.#finish(undefined, { kind: "thrown", message: `The result cannot be read: ${message}` });
    });
    this.#leaveRunner();
  }

  #abort({ reason }: AbortSignal): void {
    const isDefault =
      reason instanceof Error && reason.name === "AbortError" && /operation was aborted/.test(reason.message);
    this.cancel(
      { kind: "aborted", message: `Execution was aborted${isDefault ? "" : `: ${messageOf(reason)}`}` },
      reason,
    );
  }

  #abortTools({ kind, message }: Failure, reason?: unknown): void {
    this.#context.abort(reason ?? new DOMException(message, kind === "timeout" ? "TimeoutError" : "AbortError"));
  }

  /** Acts one turn of the loop late: if the host was blocked, the runner's answer may be waiting unread. */
  #after(delay: number, act: () => void): void {
    clearTimeout(this.#timer);
    const timer = setTimeout(() => setImmediate(() => this.#timer === timer && act()), delay);
    this.#timer = timer;
  }

  #clearTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #leaveRunner(): void {
    this.#placement?.runner.dismiss(this.#placement.run);
    this.#pool.leave(this);
  }

  #finish(result: unknown, failure: Failure | undefined): void {
    const resolve = this.#resolve;
    if (!resolve) return;
    this.#clearTimer();
    this.#resolve = this.#context.run = undefined;
    for (const unwatch of this.#unwatch) unwatch();

    const now = performance.now();
    const startedAt = this.#placement?.since ?? now;
    const stats = { queueTime: startedAt - this.#createdAt, runTime: now - startedAt, toolCalls: this.#budget.calls };
    const logs = this.#logs;
    resolve(failure ? { result, error: failure.message, logs, failure, stats } : { result, logs, stats });

    this.#madeRouter?.close();
    this.#leaveRunner();
    if (failure && failure.kind !== "thrown" && this.#budget.calls > 0) this.#abortTools(failure);
  }
}

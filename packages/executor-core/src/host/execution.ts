import { type Failure, memoryFailure } from "../protocol/failure.ts";
import { ProtocolError } from "../protocol/frames.ts";
import { logLineOverhead, networkValues } from "../protocol/limits.ts";
import { type Message, noValue, type Packed, type Post } from "../protocol/messages.ts";
import { isRefusal } from "../values/bounds.ts";
import { messageOf } from "../values/thrown.ts";
import type { Applicant } from "./admission.ts";
import { Dispatcher } from "./dispatcher.ts";
import type { Job, RunResult } from "./job.ts";
import type { RunnerPool } from "./pool.ts";
import { currentRun, RunContext } from "./run-context.ts";
import type { Exit } from "./runner-process.ts";
import { readFailure, readLogLine } from "./runner-reports.ts";
import type { Runner, Tenant } from "./runner.ts";
import { watchSignal } from "./signals.ts";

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
export class Execution implements Applicant, Tenant {
  readonly parent: Applicant | undefined = currentRun();
  readonly depth: number = this.parent ? this.parent.depth + 1 : 0;
  readonly outcome: Promise<RunResult>;
  readonly #id: number;
  readonly #job: Job;
  readonly #pool: RunnerPool;
  readonly #context = new RunContext(this);
  readonly #createdAt = performance.now();
  readonly #logs: string[] = [];
  readonly #unwatch: (() => void)[];
  #madeDispatcher: Dispatcher | undefined;
  #bindings: Packed | undefined;
  #resolve: ((result: RunResult) => void) | undefined;
  #placement: Placement | undefined;
  #timer: NodeJS.Timeout | undefined;
  /** Why the host is stopping the run. */
  #stopping: Failure | undefined;
  #logSize = 0;
  #toolCalls = 0;
  #waitingSince = 0;

  constructor(id: number, job: Job, pool: RunnerPool) {
    this.#id = id;
    this.#job = job;
    this.#pool = pool;
    this.outcome = new Promise((resolve) => (this.#resolve = resolve));
    this.#unwatch = job.signals.map((signal) => watchSignal(signal, () => this.#abort(signal)));

    const aborted = job.signals.find((signal) => signal.aborted);
    if (aborted) this.#abort(aborted);
    if (this.depth > maxNesting) {
      this.cancel({ kind: "limit", message: `Executions may be nested at most ${maxNesting} deep.` });
    }
    try {
      if (Object.keys(job.bindings).length > 0) this.#bindings = this.#dispatcher.packBindings();
    } catch (error) {
      this.cancel({ kind: isRefusal(error) ? "limit" : "thrown", message: messageOf(error) });
    }
    if (!this.#stopping) pool.join(this);
  }

  start(runner: Runner): void {
    const { code, plan, timeout } = this.#job;
    this.#placement = { runner, run: runner.admit(this), since: performance.now() };
    const { valueBytes, logBytes } = plan.guest.limits;
    runner.process.allowValues(Math.max(valueBytes, 2 * logBytes, networkValues.valueBytes));
    if (this.#bindings) this.#post("bindings", 0, "", this.#bindings);
    this.#post("run", 0, JSON.stringify(plan), { text: code });
    this.#after(timeout, () => this.cancel({ kind: "timeout", message: "Execution timed out" }));
  }

  /** From here on no call starts. The answer waits for the runner's word, so that it has all the logs. */
  cancel(failure: Failure, reason?: unknown): void {
    if (!this.#resolve || this.#stopping) return;
    this.#stopping = failure;
    const placement = this.#placement;
    if (!placement) return this.#finish(undefined, { ...failure, started: false });
    this.#dispatcher.close();
    this.#post("stop", 0, "", noValue);
    this.#after(stopGrace, () => {
      placement.runner.retire("a program would not stop");
      this.#finish(undefined, failure);
    });
    this.#abortTools(failure, reason);
  }

  isParked(now: number): boolean {
    const placement = this.#placement;
    if (!placement) return false;
    if (this.#dispatcher.busy && now - this.#waitingSince > parkedOnCall) return true;
    return now - placement.since > parkedAnyway;
  }

  receive(message: Message): void {
    switch (message.type) {
      case "tool":
      case "connector":
      case "stub":
      case "network":
        return this.#call(message);
      case "resolve":
      case "reject":
        return this.#stopping ? undefined : this.#dispatcher.settle(message);
      case "log":
        return this.#log(readLogLine(message.text));
      case "result":
        return this.#result(message);
      case "failure":
        return this.#finish(undefined, this.#stopping ?? readFailure(message.text));
      case "stopped":
        if (!this.#stopping) throw new ProtocolError("word that it stopped a run, unasked");
        return this.#finish(undefined, this.#stopping);
      default:
        throw new ProtocolError(`a "${message.type}" message, which only the host sends`);
    }
  }

  lose({ cause, outOfMemory }: Exit, alone: boolean): void {
    const crash = outOfMemory ? "the runs that shared it ran out of memory" : cause;
    const failure: Failure =
      outOfMemory && alone
        ? memoryFailure(this.#job.plan.memoryLimit)
        : { kind: "crashed", message: `The runner process crashed: ${crash}.` };
    this.#finish(undefined, this.#stopping ?? failure);
  }

  /** Made when first needed, so that it does not delay the start of the run. */
  get #dispatcher(): Dispatcher {
    return (this.#madeDispatcher ??= new Dispatcher(this.#job, this.#id, this.#context, {
      post: this.#post,
      backlog: () => this.#placement?.runner.process.backlog ?? 0,
      drained: () => this.#placement?.runner.process.drained(),
    }));
  }

  readonly #post: Post = (type, id, detail, { text, bytes }) => {
    this.#placement?.runner.process.send({ type, run: this.#placement.run, id, detail, text, bytes });
  };

  #call(message: Message): void {
    if (this.#stopping) return;
    const { toolCalls } = this.#job.plan.guest.limits;
    if (!this.#dispatcher.busy) this.#waitingSince = performance.now();
    if (message.type === "network") return this.#dispatcher.callNetwork(message);
    if (this.#toolCalls === toolCalls) {
      return this.cancel({ kind: "limit", message: `Execution exceeded the limit of ${toolCalls} tool calls.` });
    }
    this.#toolCalls++;
    this.#dispatcher.call(message);
  }

  #log(line: string): void {
    // The guest keeps to the limit, and then adds the line that says so.
    if (this.#logSize > this.#job.plan.guest.limits.logBytes)
      throw new ProtocolError("more logs than the limit allows");
    this.#logSize += line.length + logLineOverhead;
    this.#logs.push(line);
  }

  #result(message: Message): void {
    // A result that was on its way at the deadline counts, as it does upstream.
    if (this.#stopping && this.#stopping.kind !== "timeout") return this.#finish(undefined, this.#stopping);
    let result: unknown;
    try {
      result = this.#dispatcher.peer.unpack(message);
    } catch (error) {
      return this.#finish(undefined, { kind: "thrown", message: `The result cannot be read: ${messageOf(error)}` });
    }
    this.#finish(result, undefined);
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

  #finish(result: unknown, failure: Failure | undefined): void {
    const resolve = this.#resolve;
    if (!resolve) return;
    clearTimeout(this.#timer);
    this.#resolve = this.#timer = this.#context.run = undefined;
    for (const unwatch of this.#unwatch) unwatch();

    const now = performance.now();
    const startedAt = this.#placement?.since ?? now;
    const stats = { queueTime: startedAt - this.#createdAt, runTime: now - startedAt, toolCalls: this.#toolCalls };
    const logs = this.#logs;
    resolve(failure ? { result, error: failure.message, logs, failure, stats } : { result, logs, stats });

    this.#madeDispatcher?.close();
    this.#placement?.runner.dismiss(this.#placement.run);
    this.#pool.leave(this);
    if (failure && failure.kind !== "thrown" && this.#toolCalls > 0) this.#abortTools(failure);
  }
}

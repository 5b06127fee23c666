import { ProtocolError } from "../../protocol/frames.ts";
import type { RunReport, ToHost } from "../../protocol/messages.ts";
import type { RunnerCommand } from "../transport/runner-command.ts";
import { type Exit, RunnerProcess } from "../transport/runner-process.ts";

/** A run, as the runner that holds it sees it. */
export interface HeldRun {
  /** Whether the run has settled in to wait, so that its place will not be free soon. */
  isParked(now: number): boolean;
  receive(message: RunReport): void;
  /** The process is gone. `alone` says that it held no other run. */
  lose(exit: Exit, alone: boolean): void;
}

export interface RunnerListener {
  /** It can take a run, or has stopped being able to. */
  changed(runner: Runner): void;
  exited(runner: Runner, exit: Exit, started: boolean): void;
}

const startTimeout = 20_000;
/** How long after its answer a run may keep its place. Longer means that code of the program is still running. */
const releaseTimeout = 2000;
/** Well before that, the pool stops counting on the place. */
const slowRelease = 50;

/** The host's account of one runner: whether it can take a run, which it holds, and when it must go. */
export class Runner {
  readonly process: RunnerProcess;
  /** When it last held a run. */
  idleSince: number = performance.now();
  readonly #capacity: number;
  readonly #listener: RunnerListener;
  readonly #runs = new Map<number, HeldRun>();
  /** Runs that have been answered, and whose isolates are not yet gone. */
  readonly #leaving = new Map<number, NodeJS.Timeout>();
  readonly #startTimer: NodeJS.Timeout;
  #lastRun = 0;
  #started = false;
  #warm = false;
  #retiredFor: string | undefined;

  constructor(command: RunnerCommand, capacity: number, listener: RunnerListener) {
    this.#capacity = capacity;
    this.#listener = listener;
    this.process = new RunnerProcess(command, {
      message: (message) => this.#receive(message),
      exit: (exit) => this.#exit(exit),
    });
    this.#startTimer = setTimeout(() => this.process.kill(`it was not ready in ${startTimeout} ms`), startTimeout);
    this.#startTimer.unref();
  }

  get load(): number {
    return this.#runs.size;
  }

  get starting(): boolean {
    return !this.#started;
  }

  get retired(): boolean {
    return this.#retiredFor !== undefined;
  }

  get available(): boolean {
    return this.#warm && !this.retired && this.#runs.size + this.#leaving.size < this.#capacity;
  }

  /** Whether it is full, mostly of runs that are waiting. */
  isParked(now: number): boolean {
    if (this.#runs.size + this.#leaving.size < this.#capacity) return false;
    let parked = now - this.idleSince > slowRelease ? this.#leaving.size : 0;
    for (const held of this.#runs.values()) if (held.isParked(now)) parked++;
    return parked * 2 > this.#capacity;
  }

  /** Gives the held the warm isolate, and returns its run's number. */
  admit(held: HeldRun): number {
    this.#warm = false;
    this.#lastRun = (this.#lastRun % 0xffffffff) + 1;
    this.#runs.set(this.#lastRun, held);
    return this.#lastRun;
  }

  /** The run has been answered; nothing more from it counts. */
  dismiss(run: number): void {
    if (!this.#runs.delete(run)) return;
    this.idleSince = performance.now();
    const overdue = (): void => {
      if (this.#leaving.has(run)) this.retire("a finished program kept running");
    };
    // One more turn of the loop first: if the host was blocked, the release may be waiting unread.
    this.#leaving.set(run, setTimeout(() => setImmediate(overdue), releaseTimeout).unref());
    this.#killIfDone();
  }

  /** Gives it no further run, and kills it once those that it holds are answered. */
  retire(cause: string): void {
    if (this.retired) return;
    this.#retiredFor = cause;
    this.#killIfDone();
    this.#listener.changed(this);
  }

  #killIfDone(): void {
    if (this.#retiredFor !== undefined && this.#runs.size === 0) this.process.kill(this.#retiredFor);
  }

  #receive(message: ToHost): void {
    switch (message.type) {
      case "ready":
        clearTimeout(this.#startTimer);
        this.#started = this.#warm = true;
        return this.#listener.changed(this);
      case "released":
        if (this.#runs.has(message.run)) throw new ProtocolError("the release of a run that it had not answered");
        clearTimeout(this.#leaving.get(message.run));
        this.#leaving.delete(message.run);
        return this.#listener.changed(this);
      case "spent":
        return this.retire("it had grown too large");
      default: {
        const held = this.#runs.get(message.run);
        if (held) held.receive(message);
        else if (!this.#leaving.has(message.run)) throw new ProtocolError("a message for a run that it does not hold");
      }
    }
  }

  #exit(exit: Exit): void {
    clearTimeout(this.#startTimer);
    const wanted = this.retired;
    this.#retiredFor ??= exit.cause;
    const runs = [...this.#runs.values()];
    this.#runs.clear();
    for (const timer of this.#leaving.values()) clearTimeout(timer);
    this.#leaving.clear();
    for (const held of runs) held.lose(exit, runs.length === 1);
    this.#listener.exited(this, exit, this.#started || wanted);
  }
}

import type { ConnectedPort } from "@isomode/host-bridges";
import type { Data, Reply } from "@isomode/sandbox-surface";
import { type Failure, type FailureKind, memoryFailure } from "../protocol/failure.ts";
import type { GuestCalls } from "../protocol/isolate-calls.ts";
import type { Ending, Packed, Start, ToRunner } from "../protocol/messages.ts";
import type { Plan } from "../protocol/plan.ts";
import type { HostServiceName } from "../protocol/services.ts";
import { messageOf } from "../values/thrown.ts";
import type { Channel } from "./channel.ts";
import { describeThrown, type Sandbox, type SandboxRun } from "./isolate/sandbox.ts";
import type { MemoryGuard } from "./memory-guard.ts";
import { ModuleGraph } from "./modules/graph.ts";
import { compileProgram, moduleFailure } from "./program/compile.ts";
import type { Normalised } from "./program/normalise.ts";
import { locate } from "./program/positions.ts";
import { connectServices } from "./router.ts";

/** One run in the runner. It owns the sandbox and whatever the program opens, and ends exactly once. */
export class Run implements SandboxRun {
  readonly #id: number;
  readonly #plan: Plan;
  readonly #sandbox: Sandbox;
  readonly #channel: Channel;
  readonly #guard: MemoryGuard;
  readonly #onReleased: () => void;
  readonly #graph: ModuleGraph;
  /** Work on Node's thread pool that cannot be interrupted. */
  readonly #abandoned: Promise<unknown>[] = [];
  #port: ConnectedPort | undefined;
  #program: Normalised | undefined;
  #ended = false;

  constructor(id: number, plan: Plan, sandbox: Sandbox, channel: Channel, guard: MemoryGuard, onReleased: () => void) {
    this.#id = id;
    this.#plan = plan;
    this.#sandbox = sandbox;
    this.#channel = channel;
    this.#guard = guard;
    this.#onReleased = onReleased;
    this.#graph = new ModuleGraph(sandbox, plan.modules);
    sandbox.run = this;
  }

  async begin(code: string, bindings: Packed | undefined): Promise<void> {
    if (bindings) this.#enter("bindings", bindings.text, bindings.bytes);
    try {
      if (this.#plan.modules.length > 0) await this.#graph.compileAll();
    } catch (error) {
      const failure = moduleFailure(error);
      return failure ? this.#fail(failure) : this.#fault(error);
    }
    try {
      const compiled = await compileProgram(this.#graph, this.#plan, code);
      if ("failure" in compiled) return this.#fail(compiled.failure);
      this.#program = compiled.program;
      await this.#graph.link(compiled.module);
      await this.#sandbox.evaluate(compiled.module);
      this.#enter("begin", JSON.stringify(this.#plan.guest), await this.#sandbox.defaultExport(compiled.module));
    } catch (error) {
      // Only text that closes its wrapper and goes on outside it can throw here.
      if (this.#sandbox.disposed) this.#fault(error);
      else this.#fail({ kind: "thrown", message: messageOf(error) });
    }
  }

  receive(message: Exclude<ToRunner, Start>): void {
    if (message.type === "stop") return this.#end({ type: "stopped" });
    if (message.type === "answer")
      return this.#enter("answer", message.id, message.ok, message.value.text, message.value.bytes);
    const { id, service, operation, args } = message;
    this.#enter("call", id, service, operation, args.text, args.bytes);
  }

  /** Calls go out together when the program yields. */
  call(id: number, service: HostServiceName, operation: string, text: string, bytes: Uint8Array | undefined): void {
    if (this.#ended) return;
    this.#channel.queue({ type: "call", run: this.#id, id, service, operation, args: { text, bytes } });
  }

  answer(id: number, ok: boolean, text: string, bytes: Uint8Array | undefined): void {
    if (!this.#ended) this.#channel.queue({ type: "answer", run: this.#id, id, ok, value: { text, bytes } });
  }

  /** At once, so that it does not die with the program. */
  log(line: string): void {
    if (!this.#ended) this.#channel.send({ type: "log", run: this.#id, line });
  }

  result(text: string, bytes: Uint8Array | undefined): void {
    this.#end({ type: "result", value: { text, bytes } });
  }

  failure(kind: FailureKind, message: string, stack: string): void {
    this.#fail(locate({ kind, message, stack }, this.#program));
  }

  perform(service: string, operation: string, args: readonly Data[]): Reply {
    return this.#services().call(service, operation, args);
  }

  start(ticket: number, service: string, operation: string, args: readonly Data[]): void {
    this.#services().start(ticket, service, operation, args);
  }

  rejected(reason: unknown): void {
    this.#enter("rejected", ...describeThrown(reason));
  }

  #services(): ConnectedPort {
    this.#guard.sweep();
    return (this.#port ??= connectServices({
      plan: this.#plan,
      sandbox: this.#sandbox,
      graph: this.#graph,
      settle: (ticket, reply) => this.#enter("settle", ticket, reply),
      fail: (message) => this.#fail({ kind: "thrown", message }),
      fault: (error) => this.#fault(error),
      abandoned: (finished) => this.#abandoned.push(finished),
    }));
  }

  #enter<Name extends keyof GuestCalls>(name: Name, ...args: Parameters<GuestCalls[Name]>): void {
    if (this.#ended) return;
    this.#guard.sweep();
    try {
      const entered = this.#sandbox.enter(name, ...args);
      if (entered instanceof Promise) entered.catch((error: unknown) => this.#fault(error));
    } catch (error) {
      this.#fault(error);
    }
  }

  /** The isolate itself failed, not the program in it. */
  #fault(error: unknown): void {
    const outOfMemory = this.#sandbox.disposed || /allocation failed/.test(messageOf(error));
    this.#fail(outOfMemory ? memoryFailure(this.#plan.memoryLimit) : { kind: "thrown", message: messageOf(error) });
  }

  #fail(failure: Failure): void {
    this.#end({ type: "failure", failure });
  }

  /** Answers first; the isolate goes afterwards, when it is no longer on the stack. */
  #end(ending: Ending): void {
    if (this.#ended) return;
    this.#ended = true;
    this.#channel.send({ ...ending, run: this.#id });
    setImmediate(() => void this.#release());
  }

  async #release(): Promise<void> {
    this.#port?.close();
    await this.#sandbox.dispose();
    await Promise.allSettled(this.#abandoned);
    this.#onReleased();
  }
}

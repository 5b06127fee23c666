import { connectBridges, type ConnectedPort } from "@isomode/host-bridges";
import type { Data, Reply } from "@isomode/sandbox-surface";
import { type Failure, memoryFailure } from "../protocol/failure.ts";
import type { GuestCalls } from "../protocol/isolate-calls.ts";
import type { Message, MessageType } from "../protocol/messages.ts";
import type { ModulePlan, Plan } from "../protocol/plan.ts";
import { messageOf } from "../values/thrown.ts";
import { createBridges } from "./bridges.ts";
import type { Channel } from "./channel.ts";
import { Importer } from "./importer.ts";
import type { MemoryGuard } from "./memory-guard.ts";
import { ModuleGraph } from "./module-graph.ts";
import { compileProgram, moduleFailure } from "./program/compile.ts";
import type { Normalised } from "./program/normalise.ts";
import { locate } from "./program/positions.ts";
import { describeThrown, type Occupant, type Sandbox } from "./sandbox.ts";

/** One run in the runner. It owns the sandbox and whatever the program opens, and ends exactly once. */
export class Run implements Occupant {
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
  #importer: Importer | undefined;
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
    sandbox.occupant = this;
  }

  async begin(code: string): Promise<void> {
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

  receive({ type, id, detail, text, bytes }: Message): void {
    if (type === "stop") this.#end("stopped", "");
    else this.#enter("receive", type, id, detail, text, bytes);
  }

  post(type: MessageType, id: number, detail: string, text: string, bytes: Uint8Array | undefined): void {
    if (this.#ended) return;
    if (type === "result") return this.#end(type, text, bytes);
    if (type === "failure") return this.#fail(locate(JSON.parse(text) as Failure, this.#program));
    this.#channel.queue({ type, run: this.#id, id, detail, text, bytes });
    // Calls go out together when the program yields, but a log must not die with it.
    if (type === "log") this.#channel.flush();
  }

  call(bridge: string, operation: string, args: readonly Data[]): Reply {
    return this.#bridges().call(bridge, operation, args);
  }

  start(ticket: number, bridge: string, operation: string, args: readonly Data[]): void {
    this.#bridges().start(ticket, bridge, operation, args);
  }

  import(ticket: number, specifier: string, referrer: string): void {
    this.#importer ??= new Importer(this.#sandbox, this.#graph, (error) => this.#fault(error));
    this.#importer.import(ticket, specifier, referrer);
  }

  module(name: string): ModulePlan | undefined {
    return this.#graph.definition(name);
  }

  rejected(reason: unknown): void {
    this.#enter("rejected", ...describeThrown(reason));
  }

  #bridges(): ConnectedPort {
    this.#guard.sweep();
    return (this.#port ??= connectBridges(
      createBridges(
        this.#plan,
        (finished) => this.#abandoned.push(finished),
        (message) => this.#fail({ kind: "thrown", message }),
      ),
      (ticket, reply) => this.#enter("settle", ticket, reply),
    ));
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
    this.#end("failure", JSON.stringify(failure));
  }

  /** Answers first; the isolate goes afterwards, when it is no longer on the stack. */
  #end(type: "result" | "failure" | "stopped", text: string, bytes?: Uint8Array): void {
    if (this.#ended) return;
    this.#ended = true;
    this.#channel.send({ type, run: this.#id, id: 0, detail: "", text, bytes });
    setImmediate(() => void this.#release());
  }

  async #release(): Promise<void> {
    this.#port?.close();
    await this.#sandbox.dispose();
    await Promise.allSettled(this.#abandoned);
    this.#onReleased();
  }
}

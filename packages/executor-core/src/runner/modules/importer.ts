import { setImmediate as nextTurn } from "node:timers/promises";
import type { ModuleGraph } from "./graph.ts";
import { describeThrown, type Sandbox } from "../isolate/sandbox.ts";

/** Serves a program's `import()` calls, one after another, and fails those that can never finish. */
export class Importer {
  readonly #sandbox: Sandbox;
  readonly #graph: ModuleGraph;
  /** Imports whose modules have started and not finished, in order of arrival. */
  readonly #evaluating = new Set<number>();
  readonly #onFault: (error: unknown) => void;
  #queue: Promise<void> = Promise.resolve();
  #waiting = 0;

  /** @param onFault Told when the isolate itself fails. */
  constructor(sandbox: Sandbox, graph: ModuleGraph, onFault: (error: unknown) => void) {
    this.#sandbox = sandbox;
    this.#graph = graph;
    this.#onFault = onFault;
  }

  import(ticket: number, specifier: string, referrer: string): void {
    this.#waiting++;
    this.#queue = this.#queue
      .then(async () => {
        // The guest is still on the stack, and the runner has other work that must not starve.
        await nextTurn();
        await this.#start(ticket, specifier, referrer);
        this.#waiting--;
        await this.#failUnsettled();
      })
      .catch(this.#onFault);
  }

  async #start(ticket: number, specifier: string, referrer: string): Promise<void> {
    let module;
    try {
      module = await this.#graph.prepareImport(ticket, specifier, referrer);
    } catch (error) {
      return this.#fail(ticket, error);
    }
    this.#evaluating.add(ticket);
    // These three reach the isolate back to back, so nothing else runs in between.
    const entered = this.#sandbox.enter("globalScope", true);
    this.#sandbox
      .evaluate(module)
      .then(
        () => void this.#evaluating.delete(ticket),
        (error: unknown) => this.#fail(ticket, error),
      )
      .catch(this.#onFault);
    await Promise.all([entered, this.#sandbox.enter("globalScope", false)]);
  }

  /** A module's top level can wait only for microtasks and other imports. With none left, it waits for ever. */
  async #failUnsettled(): Promise<void> {
    while (this.#evaluating.size > 0 && this.#waiting === 0) {
      // Word of an evaluation's end comes through the event loop.
      await nextTurn();
      await nextTurn();
      const ticket = [...this.#evaluating].at(-1);
      if (ticket !== undefined && this.#waiting === 0) {
        await this.#fail(ticket, new Error("Top-level await in module is unsettled."));
      }
    }
  }

  async #fail(ticket: number, error: unknown): Promise<void> {
    this.#evaluating.delete(ticket);
    await this.#sandbox.enter("importFailed", ticket, ...describeThrown(error));
  }
}

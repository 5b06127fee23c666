// The isolate's boundary: one function each way, whose first argument names the call. Only data crosses, but for
// the guest's own values, which the runner hands back to it.
import type { Data, Reply } from "@isomode/sandbox-surface";
import type { MessageType } from "./messages.ts";
import type { ModulePlan } from "./plan.ts";

type Deliver = (type: MessageType, id: number, detail: string, text: string, bytes: Uint8Array | undefined) => void;

/** The name that a program's `import(…)` is rewritten to. It is as long, so that no position moves. */
export const importFunction = "impor$";

/** What the guest asks of the runner. */
export interface RunnerCalls {
  /** Sends a message on to the host. */
  post: Deliver;
  call(bridge: string, operation: string, args: readonly Data[]): Reply;
  start(ticket: number, bridge: string, operation: string, args: readonly Data[]): void;
  /** The value of one of the surface's scripts, or its source when the guest must evaluate it. */
  load(script: string): unknown;
  /** Answered through `ModuleLink.loaded` or `GuestCalls.importFailed`. */
  import(ticket: number, specifier: string, referrer: string): void;
  /** A module that is not an ES module, with the source of a function for `cjs`. */
  module(name: string): ModulePlan | undefined;
}

/** What the runner asks of the guest. */
export interface GuestCalls {
  /** Hands over a message from the host. */
  receive: Deliver;
  /** Starts the program; `plan` is the `GuestPlan` as JSON. */
  begin(plan: string, main: unknown): void;
  settle(ticket: number, reply: Reply): void;
  /** Reports a rejection that nothing handled: an error's name and message, or else the value. */
  rejected(name: string | undefined, value: Data): void;
  /** Work that makes a run faster, for an idle runner to do ahead. Gives whether there is a further step. */
  prepare(step: number): boolean;
  /** Fills in the `ModuleLink` that modules import. */
  link(link: unknown): void;
  /** The names that a built-in module exports, as JSON; `undefined` when there is no such module. */
  builtinExports(specifier: string): string | undefined;
  /** Whether the top level of a module is running, where workerd allows no I/O. */
  globalScope(on: boolean): void;
  importFailed(ticket: number, name: string | undefined, value: Data): void;
}

export type Caller<Calls extends Record<keyof Calls, (...args: never[]) => unknown>> = <Name extends keyof Calls>(
  name: Name,
  ...args: Parameters<Calls[Name]>
) => ReturnType<Calls[Name]>;

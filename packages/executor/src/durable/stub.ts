import { noLongerPending, takeApproval } from "./approval.ts";
import { copyAsRpc } from "./copy.ts";
import { type Execution, firstPending } from "./execution.ts";
import { storable } from "./expansion.ts";
import { type Facet, type FacetClass, type Facets, isUpstreamRuntime, methodsOf } from "./facets.ts";
import { answerLink, isLink } from "./pass-link.ts";
import { Pass } from "./pass.ts";
import { scopeOf } from "./scopes.ts";

/** These record what a connector has already done, so a state that is closing still takes them. */
const RECORDING_METHODS = new Set(["recordResult", "markReverted", "markRolledBack"]);
/** A rollback that finds nothing to undo ends without a word, so it counts as under way for this many milliseconds. */
const ROLLBACK_SILENCE = 30_000;

/**
 * Upstream's runtime, as one caller sees it. Upstream asks for a stub at the very start of each call on its handle,
 * so a stub that resumes a run knows when that approval began.
 */
class RuntimeStub {
  readonly #facet: Facet;
  readonly #facets: Facets;
  readonly #began: number;
  readonly #approval = takeApproval();
  readonly #passes = new Map<unknown, Pass>();
  /** What upstream read before it asked to resume. */
  #seen: { readonly id: unknown; readonly run: Execution | null } | undefined;
  #endRollback: (() => void) | undefined;

  constructor(facet: Facet, facets: Facets) {
    this.#facet = facet;
    this.#facets = facets;
    this.#began = facets.mark();
  }

  async call(method: string, given: unknown[]): Promise<unknown> {
    const [id, , value] = given;
    const pass = this.#passes.get(id);
    if (method === "recordResult" && isLink(value)) {
      pass?.hold();
      return answerLink(value, pass);
    }
    // Passes under way also read snippets.
    const continues = RECORDING_METHODS.has(method) || (this.#passes.size > 0 && method !== "begin");
    if (!continues) this.#facets.requireOpen();
    if (pass && ["getExecution", "listPending", "complete", "fail"].includes(method)) {
      return this.#conclude(pass, method, given);
    }

    const args = given.map((argument) => copyAsRpc(argument));
    switch (method) {
      case "begin": {
        const begun = String(await this.#facet.call(method, ...args));
        this.#passes.set(begun, new Pass(begun, this.#facet, this.#facets));
        return begun;
      }
      case "getExecution":
        this.#seen = { id, run: (await this.#facet.call(method, ...args)) as Execution | null };
        return this.#seen.run;
      case "resume":
        this.#passes.delete(id);
        return this.#seen && this.#seen.id === id
          ? this.#resume(String(id), this.#seen.run)
          : this.#facet.call(method, ...args);
      case "actionsToRevert": {
        const actions = (await this.#facet.call(method, ...args)) as unknown[];
        if (actions.length > 0) this.#holdForRollback();
        return actions;
      }
      case "markRolledBack":
        this.#endRollback?.();
        break;
      case "decide":
        if (pass) return pass.decide(...(args.slice(1) as Parameters<Pass["decide"]>));
        break;
      case "recordResult":
        return pass
          ? pass.recordResult(args[1], args[2])
          : this.#facet.call(method, args[0], args[1], storable(args[2]));
    }
    return this.#facet.call(method, ...args);
  }

  #holdForRollback(): void {
    const { promise, resolve } = Promise.withResolvers<void>();
    setTimeout(resolve, ROLLBACK_SILENCE).unref();
    this.#endRollback = resolve;
    this.#facets.holdForConnector(promise);
  }

  /** Resumes the run only if it still waits on the step that this approval is for. */
  async #resume(id: string, seen: Execution | null): Promise<unknown> {
    const approval = this.#approval?.executionId === id ? this.#approval : undefined;
    if (approval) approval.refusal = noLongerPending(approval);
    if (seen?.status !== "paused") return null;
    const approvedSeq = approval?.seq ?? firstPending(seen);
    const isLate =
      !approval && approvedSeq !== undefined && (await this.#facet.isLoggedSince(id, approvedSeq, this.#began));

    const { before, resumed } = await this.#facet.transact(scopeOf("resume", [id]), async ({ call }) => {
      const run = (await call("getExecution", id)) as Execution | null;
      const isDue = !isLate && run && firstPending(run) === approvedSeq;
      return { before: run, resumed: isDue ? await call("resume", id) : null };
    });
    if (!before || !resumed) {
      // Upstream words its refusal from what it read. A run that is paused on a later step has been running since.
      seen.status = before?.status === "paused" ? "running" : (before?.status ?? "deleted");
      return null;
    }
    if (approval) delete approval.refusal;
    const pass = new Pass(id, this.#facet, this.#facets, { before, approvedSeq, approval });
    this.#passes.set(id, pass);
    pass.hold();
    return resumed;
  }

  /** Upstream ends a pass by reading the run. Unless that is an error, one more call follows. */
  async #conclude(pass: Pass, method: string, [id, value, logs]: unknown[]): Promise<unknown> {
    let isLast = true;
    try {
      if (method === "listPending") return pass.pending ?? (await this.#facet.call(method, id));
      if (method !== "getExecution") return await this.#facet.call(method, id, storable(copyAsRpc(value)), logs);
      const run = await pass.outcome();
      isLast = run?.status === "error";
      return run;
    } finally {
      if (isLast) {
        this.#passes.delete(id);
        pass.end();
      }
    }
  }
}

/** A stub for one instance of `Class`: it has the class's methods, and each call is a transaction on copies. */
export function createStub(Class: FacetClass, name: string, facets: Facets): object {
  const facet = facets.get(name, Class);
  const runtime = isUpstreamRuntime(Class) ? new RuntimeStub(facet, facets) : undefined;
  const callTo =
    (method: string) =>
    async (...args: unknown[]): Promise<unknown> => {
      if (runtime) return runtime.call(method, args);
      facets.requireOpen();
      return facet.call(method, ...args.map((argument) => copyAsRpc(argument)));
    };
  return Object.fromEntries(methodsOf(Class).map((method) => [method, callTo(method)]));
}

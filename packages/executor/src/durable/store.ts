import type { FacetSql } from "./facet-sql.ts";

/** How long to wait for another host to finish one call, in milliseconds. */
export const LOCK_PATIENCE = 30_000;

/** The rows that a call may touch. A store that is not at hand fetches these and no others. */
export interface Scope {
  readonly runs?:
    | { readonly id: string }
    | { readonly statuses: readonly string[] }
    | { readonly newest: number }
    /** The finished runs, of which the call only deletes all but this many. */
    | { readonly prunedTo: number }
    | "all";
  /** Of each of those runs: every step, the one with this number, or those that wait for approval. */
  readonly steps?: "all" | number | "pending";
  readonly snippets?: { readonly name: string } | "all";
  /** Whether it reads the runs' programs. */
  readonly code?: boolean;
  readonly readOnly?: boolean;
}

/** Where runtimes keep their tables, each under its name. */
export interface Store {
  /** Names the store at the start of an error's message. */
  readonly label: string;
  /** Calls a facet class's constructor, which declares its tables. The `sql` then serves in every transaction. */
  construct<Instance>(create: (sql: FacetSql) => Instance): Promise<Instance>;
  /**
   * Runs `work` on one runtime's rows, whole or not at all, while no other host changes them. What it wrote is durable
   * once this resolves. `work` may be called again after a fault, so it must do nothing but SQL.
   */
  transact<Result>(runtime: string, scope: Scope, work: () => Result | Promise<Result>): Promise<Result>;
  /** Notes this moment, in a unit that only `isLoggedSince` understands. */
  mark(): number;
  isLoggedSince(runtime: string, executionId: string, seq: number, mark: number): Promise<boolean>;
  /** Says whether the runtime held anything. */
  delete(runtime: string): Promise<boolean>;
  /** No call is under way, and none follows. */
  close(): Promise<void>;
}

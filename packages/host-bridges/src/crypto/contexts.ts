import type { ContextId } from "@isomode/sandbox-surface";
import type { HandleTable } from "../handle-table.ts";

/** A run's unfinished hashes, signatures and ciphers, which share one limit. */
export type Contexts = HandleTable<{ readonly kind: string; readonly state: unknown }>;

export interface ContextsOfKind<State> {
  add(state: State): ContextId;
  get(id: ContextId): State;
  take(id: ContextId): State;
}

/** The contexts of one kind, so that a handle to a cipher is never taken for a hash. */
export function contextsOfKind<State>(contexts: Contexts, kind: string): ContextsOfKind<State> {
  const get = (id: ContextId): State => {
    const context = contexts.get(id);
    if (context.kind !== kind) throw new TypeError(`The handle is not a ${kind}.`);
    return context.state as State;
  };
  return {
    add: (state) => contexts.add({ kind, state }),
    get,
    take(id) {
      const state = get(id);
      contexts.remove(id);
      return state;
    },
  };
}

import { wrongField } from "../../idl/call-site.ts";

/** What an API needs of a signal. Taking one as an option does not load the class. */
export interface AbortState {
  aborted: boolean;
  reason: unknown;
  /** The runtime's own reactions, which run before the program's listeners and which it cannot stop. */
  readonly reactions: Set<(reason: unknown) => void>;
}

export const abortStates = new WeakMap<object, AbortState>();

/** The state of the optional `signal` member of the dictionary that workerd calls `dictionary`. */
export function signalField(signal: unknown, dictionary: string): AbortState | undefined {
  if (signal === undefined) return undefined;
  const state = abortStates.get(signal as object);
  if (!state) throw wrongField(dictionary, "signal", "AbortSignal");
  return state;
}

/** Reacts to a later abort. Returns the function that withdraws the reaction. */
export function onAbort(state: AbortState, reaction: (reason: unknown) => void): () => void {
  state.reactions.add(reaction);
  return () => void state.reactions.delete(reaction);
}

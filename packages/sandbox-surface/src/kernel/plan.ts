/** The capability table as the build reduces it for boot. */
export interface Plan {
  /** The language's globals that some script reads. */
  readonly intrinsics: readonly string[];
  /** Each capability with all that it needs, itself included. */
  readonly closures: Readonly<Record<string, readonly string[]>>;
  /** In workerd's order. An `own` global sits on the global object, the others on its prototype. */
  readonly globals: readonly PlannedGlobal[];
  readonly modules: Readonly<Record<string, { readonly script: string; readonly capability: string }>>;
}

export interface PlannedGlobal {
  readonly name: string;
  readonly script: string;
  readonly capability: string;
  readonly own: boolean;
}

declare const $plan: Plan;

export const plan: Plan = $plan;

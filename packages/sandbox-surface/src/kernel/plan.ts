/** The capability table as the build reduces it for boot. */
export interface Plan {
  /** The language's globals that some script reads. */
  readonly intrinsics: readonly string[];
  /** Each capability with all that it needs, itself included. */
  readonly closures: Readonly<Record<string, readonly string[]>>;
  /** In workerd's order. */
  readonly globals: readonly PlannedGlobal[];
  readonly builtIns: readonly PlannedBuiltIn[];
  /** The script that describes and revives web values. */
  readonly webValues: string;
  readonly modules: Readonly<Record<string, { readonly script: string; readonly capability: string }>>;
}

export interface PlannedGlobal {
  readonly name: string;
  readonly script: string;
  readonly capability: string;
  /** How many steps up the global object's prototype chain it sits. */
  readonly depth: number;
}

export interface PlannedBuiltIn {
  readonly path: string;
  /** The global that has the member, itself or on its prototype. */
  readonly owner: string;
  readonly onPrototype: boolean;
  readonly key: string;
  readonly script: string;
  readonly capability: string;
  /** Whether the script changes what the engine has, rather than supplying what it lacks. */
  readonly adjusts: boolean;
}

declare const $plan: Plan;

export const plan: Plan = $plan;

/** What boot needs of the capability table. Lists are text, which costs far less to load than arrays of objects. */
export interface Plan {
  /** The language's globals that some script reads. */
  readonly intrinsics: string;
  /** The globals of each link in the global object's prototype chain, in workerd's order. */
  readonly globals: readonly string[];
  /** Paths such as `Math.sumPrecise`, each to be added if the engine lacks it. */
  readonly builtIns: string;
  /** Paths that the `language` capability takes from the engine. */
  readonly withdrawn: string;
  /** Paths of what the engine has and a script adjusts. */
  readonly adjusted: string;
  /** A `Directory`, as JSON. */
  readonly directory: string;
}

/** What is needed only once something loads. */
export interface Directory {
  /** Each capability with all that it needs, itself included. */
  readonly closures: Readonly<Record<string, readonly string[]>>;
  /** By the name of a global, the path of a built-in or the specifier of a module. */
  readonly providers: Readonly<Record<string, readonly [file: string, capability: string]>>;
}

declare const $plan: Plan;

export const plan: Plan = $plan;

const { parse } = JSON;
const { hasOwn } = Object;
let parsed: Directory | undefined;

export function directory(): Directory {
  return (parsed ??= parse(plan.directory) as Directory);
}

export function providerOf(name: string): Directory["providers"][string] | undefined {
  const { providers } = directory();
  return hasOwn(providers, name) ? providers[name] : undefined;
}

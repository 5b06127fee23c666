import type { ScriptLoader } from "../port/port.ts";
import { publicFace } from "./interfaces.ts";
import { plan } from "./plan.ts";
import { create, defineValue } from "./primordials.ts";
import { withPristinePrototypes } from "./pristine.ts";

export type Exports = Record<string, unknown>;

type Script = (exports: Exports, require: (name: string) => Exports, web: Exports, intrinsics: Exports) => void;

const loaded: Record<string, Exports | undefined> = create(null);
const intrinsics: Exports = create(null);
let load: ScriptLoader;

export function connectScripts(loader: ScriptLoader, kernel: Exports): void {
  load = loader;
  loaded.kernel = kernel;
  const names = plan.intrinsics;
  for (let index = 0; index < names.length; index++) intrinsics[names[index]!] = (globalThis as Exports)[names[index]!];
}

export function requireScript(name: string): Exports {
  const known = loaded[name];
  if (known) return known;
  // Registered first, as CommonJS does, for scripts that import each other.
  const exports: Exports = (loaded[name] = create(null));
  let complete = false;
  try {
    withPristinePrototypes(() => {
      const script = load(name);
      if (typeof script !== "function") throw new Error(`The host did not provide the surface's script "${name}".`);
      (script as Script)(exports, requireScript, web, intrinsics);
    });
    complete = true;
  } finally {
    // A first use on a nearly full stack must not spoil the second.
    if (!complete) loaded[name] = undefined;
  }
  return exports;
}

/** An object whose members are computed when first read. */
function memoised(compute: (key: string) => unknown): Exports {
  const handler = {
    __proto__: null,
    get(_: object, key: string): unknown {
      const value = compute(key);
      defineValue(members, key, value);
      return value;
    },
  };
  const members: Exports = create(new Proxy(handler, handler));
  return members;
}

/** What the build turns `import defer * as` into. */
export function deferScript(name: string): Exports {
  return memoised((key) => requireScript(name)[key]);
}

/** Our globals as programs first see them, whatever they have since done to the global object. */
export const web: Exports = memoised((name) => {
  for (let index = 0; index < plan.globals.length; index++) {
    const entry = plan.globals[index]!;
    if (entry.name === name) return publicFace(requireScript(entry.script)[name]);
  }
  return undefined;
});

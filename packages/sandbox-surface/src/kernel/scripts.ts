import type { ScriptLoader } from "../port/port.ts";
import { publicFace } from "./interfaces.ts";
import { plan, providerOf } from "./plan.ts";
import { apply, create, defineValue, isObject } from "./primordials.ts";
import { withPristinePrototypes } from "./pristine.ts";

export type Exports = Record<string, unknown>;

type File = (exports: Exports, require: (name: string) => Exports, web: Exports, intrinsics: Exports) => void;

const { assign } = Object;
const { indexOf, slice } = String.prototype;
const loaded: Record<string, Exports | undefined> = create(null);
/** Files whose script has been evaluated. */
const available: Record<string, File | undefined> = create(null);
const evaluated: Record<string, boolean> = create(null);
const intrinsics: Exports = create(null);
const namespaces = new WeakSet<object>();
let load: ScriptLoader;

/** Compiled code calls what it imports as a method of one of these, which is no receiver of its choosing. */
export function isNamespace(value: unknown): boolean {
  return namespaces.has(value as object);
}

export function connectScripts(loader: ScriptLoader, kernel: Exports): void {
  load = loader;
  loaded.kernel = kernel;
  const names = plan.intrinsics.split(" ");
  for (let index = 0; index < names.length; index++) intrinsics[names[index]!] = (globalThis as Exports)[names[index]!];
}

function evaluate(script: string): void {
  if (evaluated[script]) return;
  const files = load(script);
  if (!isObject(files)) throw new Error(`The host did not provide the surface's script "${script}".`);
  assign(available, files);
  evaluated[script] = true;
}

/** A file is in its folder's script, unless it is large enough to have its own. */
function findFile(name: string): File {
  if (!available[name]) evaluate(apply(slice, name, [0, apply(indexOf, name, ["."])]));
  if (!available[name]) evaluate(name);
  return available[name]!;
}

export function requireFile(name: string): Exports {
  const known = loaded[name];
  if (known) return known;
  // Registered first, as CommonJS does, for scripts that import each other.
  const exports: Exports = (loaded[name] = create(null));
  let complete = false;
  try {
    withPristinePrototypes(() => {
      namespaces.add(exports);
      findFile(name)(exports, requireFile, web, intrinsics);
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
  namespaces.add(members);
  return members;
}

/** What the build turns `import defer * as` into. */
export function deferFile(name: string): Exports {
  return memoised((key) => requireFile(name)[key]);
}

let hasStandardStreams = false;

export function chooseStandardStreams(): void {
  hasStandardStreams = true;
}

/** The exports of `standard-streams/standard.ts`, if the embedder chose those streams. */
export function standardStreams(): Exports | undefined {
  return hasStandardStreams ? requireFile("standard-streams.standard") : undefined;
}

/** Our globals as programs first see them, whatever they have since done to the global object. */
export const web: Exports = memoised((name) => {
  const provider = providerOf(name);
  const standard = provider?.[1] === "streams" ? standardStreams()?.[name] : undefined;
  return standard ?? (provider && publicFace(requireFile(provider[0])[name]));
});

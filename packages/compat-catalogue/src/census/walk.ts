// These functions travel into the sandbox as text, so each may use only its arguments and the language.

export type Load = (specifier: string) => Promise<object>;

/** A `Load`, as text. */
export const LOAD = "(specifier) => import(specifier)";

/** Called for each member. `holder` is the object on which it is defined, or a prototype of it. */
type Visit = (path: string, value: unknown, holder: object, key: PropertyKey) => void;

/** Returns a function that visits an object's members, and theirs in turn. */
export function createWalker(visit: Visit): (path: string, root: object) => void {
  const DEEPEST = 3;
  const protocols = new Map<PropertyKey, string>(
    (["iterator", "asyncIterator", "dispose", "asyncDispose"] as const).map((name) => [Symbol[name], `@@${name}`]),
  );
  const ofEveryFunction = ["name", "length", "prototype", "arguments", "caller"];
  const shared: unknown[] = [null, Object.prototype, Function.prototype];
  const expanded = new Set<unknown>();

  function nameOf(key: PropertyKey, owner: object): string | undefined {
    if (typeof key !== "string") return protocols.get(key);
    // A leading underscore marks what Node keeps to itself.
    if (key === "constructor" || key.startsWith("_")) return undefined;
    return typeof owner === "function" && ofEveryFunction.includes(key) ? undefined : key;
  }

  function expand(path: string, owner: unknown, depth: number, next: (() => void)[]): void {
    if (Object(owner) !== owner || (Array.isArray(owner) && !path.endsWith(".prototype"))) return;
    // An object under a second name is listed there too, so that both sides need not agree on which are aliases.
    const isAlias = expanded.has(owner);
    if (depth > DEEPEST || (isAlias && (typeof owner === "function" || owner === globalThis))) return;
    // This one holds the globals themselves, which are listed under their own names.
    if (owner === Object.getPrototypeOf(globalThis)) return;
    expanded.add(owner);
    const object = owner as object;
    const seen = new Set<PropertyKey>();
    for (let holder = object; holder === object || !shared.includes(holder); holder = Object.getPrototypeOf(holder)) {
      for (const key of Reflect.ownKeys(holder)) {
        const name = nameOf(key, object);
        if (name === undefined || seen.has(key)) continue;
        seen.add(key);
        let value: unknown;
        try {
          // A prototype's getters need an instance.
          value = path.endsWith(".prototype")
            ? Object.getOwnPropertyDescriptor(holder, key)?.value
            : Reflect.get(object, key);
        } catch {
          // A member that cannot be read is still a member.
        }
        const memberPath = path ? `${path}.${name}` : name;
        visit(memberPath, value, holder, key);
        next.push(() => expand(memberPath, value, depth + 1, next));
      }
    }
    // A generator function has a prototype too, but that is the language's and not an interface.
    const isGenerator = Object.prototype.toString.call(owner).endsWith("GeneratorFunction]");
    if (typeof owner === "function" && Object.hasOwn(owner, "prototype") && !isGenerator) {
      expand(`${path}.prototype`, owner.prototype, depth, next);
    }
  }

  // Breadth first, so that an object is expanded under its shortest name.
  return (path, root) => {
    const next = [(): void => expand(path, root, 0, next)];
    for (const step of next) step();
  };
}

/** A member's path, its `typeof`, and the first path at which the same function was found. */
export type Sighting = readonly [path: string, type: string, sameAs?: string];

/** Lists the sandbox's globals and the exports of each module that it can import. */
export async function survey(walker: typeof createWalker, load: Load, specifiers: string[]): Promise<Sighting[]> {
  const sightings: Sighting[] = [];
  const firstPaths = new Map<unknown, string>();
  const walk = walker((path, value) => {
    if (typeof value !== "function") return void sightings.push([path, typeof value]);
    // What has every member is a stand-in that only says why the real thing is missing.
    if (Reflect.get(value, "noSuchMember") !== undefined) return void sightings.push([path, "stand-in"]);
    if (!firstPaths.has(value)) firstPaths.set(value, path);
    sightings.push([path, "function", firstPaths.get(value) ?? path]);
  });
  walk("", globalThis);
  for (const specifier of specifiers) {
    const namespace = await load(specifier).catch(() => undefined);
    if (!namespace) continue;
    sightings.push([specifier, "module"]);
    walk(specifier, namespace);
  }
  return sightings;
}

/** Runs a program with every function that `survey` lists replaced by a spy, and returns the paths of those called. */
export async function trace(walker: typeof createWalker, load: Load, run: (load: Load) => unknown): Promise<string[]> {
  const { apply, construct, defineProperty, getOwnPropertyDescriptor } = Reflect;
  const { keys } = Object;
  const called: Record<string, true> = Object.create(null);
  const spies = new Map<unknown, unknown>();
  const found: Parameters<Visit>[] = [];
  const walk = walker((...member) => typeof member[1] === "function" && found.push(member));
  let listening = false;

  function spyOn(path: string, original: Function): Function {
    const spy: Function = new Proxy(original, {
      apply(target, receiver, args) {
        if (listening) called[path] = true;
        return apply(target, receiver, args);
      },
      construct(target, args, newTarget) {
        if (listening) called[path] = true;
        return construct(target, args, newTarget === spy ? target : newTarget);
      },
    });
    return spy;
  }

  function watch(path: string, root: object): void {
    listening = false;
    walk(path, root);
    for (const [memberPath, value, holder, key] of found.splice(0)) {
      const spy = spies.get(value) ?? spyOn(memberPath, value as Function);
      spies.set(value, spy).set(spy, spy);
      const { get } = getOwnPropertyDescriptor(holder, key) ?? {};
      defineProperty(holder, key, get ? { get: () => spy } : { value: spy });
    }
    listening = true;
  }

  watch("", globalThis);
  try {
    await run(async (specifier) => {
      const namespace = await load(specifier);
      listening = false;
      // A namespace is frozen, so the spies go on a copy.
      const copy = { ...namespace };
      watch(/^(node|cloudflare):/.test(specifier) ? specifier : `node:${specifier}`, copy);
      return copy;
    });
  } catch {
    // What a failing program called before it failed still counts.
  }
  listening = false;
  return keys(called);
}

import type { Data } from "@isomode/sandbox-surface";
import type IsolatedVM from "isolated-vm";
import type { GuestCalls, RunnerCalls } from "../../protocol/isolate-calls.ts";
import { ivm } from "./addon.ts";
import { bootScript, type CachedScript, surfaceScript } from "./scripts.ts";

/** What is fixed when an isolate is made, ahead of its run. */
export interface SandboxShape {
  readonly memoryLimit: number;
  readonly timers: number;
}

/** The run that a sandbox serves. */
export interface SandboxRun extends Omit<RunnerCalls, "load"> {
  rejected(reason: unknown): void;
}

const copying = { arguments: { copy: true } } as const;
const isPrimitive = (value: unknown): boolean => typeof value !== "object";

/** What isolated-vm copied of a thrown value, as the arguments of `rebuildThrown`. */
export function describeThrown(thrown: unknown): [name: string | undefined, value: Data] {
  if (!(thrown instanceof Error)) return [undefined, thrown as Data];
  // Of an object that is no error, it copies nothing.
  return thrown.message.startsWith("An object was thrown from supplied code")
    ? [undefined, {}]
    : [thrown.name, thrown.message];
}

/**
 * A fresh isolate with the guest booted in it. A runner of its own enters it synchronously, which halves the cost of
 * a call; a shared runner enters it on other threads, so that a busy program holds up no other.
 */
export class Sandbox {
  readonly shape: SandboxShape;
  run: SandboxRun | undefined;
  readonly #isolate: IsolatedVM.Isolate;
  readonly #context: IsolatedVM.Context;
  readonly #guest: IsolatedVM.Reference;
  readonly #sync: boolean;
  readonly #toCache: CachedScript[] = [];
  /** Work handed to other threads that has not come back. */
  readonly #away = new Set<Promise<unknown>>();
  #enteredHere = false;

  constructor(shape: SandboxShape, sync: boolean) {
    this.shape = shape;
    this.#sync = sync;
    this.#isolate = new ivm.Isolate({
      memoryLimit: shape.memoryLimit,
      onUnhandledRejection: (reason: unknown) => this.run?.rejected(reason),
    });
    this.#context = this.#isolate.createContextSync();
    const runner = new ivm.Callback((name: keyof RunnerCalls, ...args: never[]) => this.#serve(name, args));
    const boot = this.#evaluate(bootScript);
    this.#guest = boot.applySync(undefined, [runner, shape.timers], { result: { reference: true } });
  }

  /** Before `dispose`, this means that it ran out of memory. */
  get disposed(): boolean {
    return this.#isolate.isDisposed;
  }

  /** Calls the guest. In a shared runner the result is a promise; calls still arrive in order. */
  enter<Name extends keyof GuestCalls>(name: Name, ...args: Parameters<GuestCalls[Name]>): unknown {
    // Primitives cross faster as they are, and the guest's own values must.
    const options = name === "link" || name === "begin" || args.every(isPrimitive) ? undefined : copying;
    // Before a program is in it, an isolate cannot keep this thread.
    if (!this.#sync && this.run) return this.#track(this.#guest.apply(undefined, [name, ...args], options));
    return this.#here(() => this.#guest.applySync(undefined, [name, ...args], options));
  }

  async compileModule(source: string, filename: string, lineOffset = 0): Promise<IsolatedVM.Module> {
    const origin = { filename, lineOffset };
    if (this.#sync) return this.#isolate.compileModuleSync(source, origin);
    return this.#track(this.#isolate.compileModule(source, origin));
  }

  /** Throws a script's syntax error. */
  async checkScript(source: string, filename: string, lineOffset: number): Promise<void> {
    (await this.#track(this.#isolate.compileScript(source, { filename, lineOffset }))).release();
  }

  async instantiate(
    module: IsolatedVM.Module,
    resolve: (specifier: string, referrer: IsolatedVM.Module) => IsolatedVM.Module,
  ): Promise<void> {
    if (this.#sync) module.instantiateSync(this.#context, resolve);
    else await this.#track(module.instantiate(this.#context, resolve));
  }

  /** Starts at once, in order with `enter`, and settles when top-level await is over, which may be never. */
  async evaluate(module: IsolatedVM.Module): Promise<void> {
    await (this.#sync ? this.#here(() => module.evaluateSync({ promise: true })) : module.evaluate({ promise: true }));
  }

  /** A module's default export, in the form that hands it back to the guest. */
  async defaultExport(module: IsolatedVM.Module): Promise<unknown> {
    const { namespace } = module;
    const options = { reference: true } as const;
    const value = this.#sync
      ? namespace.getSync("default", options)
      : await this.#track(namespace.get("default", options));
    return value.derefInto({ release: true });
  }

  /** Settles once no code runs in the isolate any more; for some programs, never. */
  async dispose(): Promise<void> {
    this.run = undefined;
    try {
      if (this.#away.size === 0) for (const script of this.#toCache) await script.cacheFrom(this.#isolate, this.#sync);
    } catch {
      // It ran out of memory; a later isolate will give the cache.
    }
    if (!this.#isolate.isDisposed) this.#isolate.dispose();
    await Promise.allSettled(this.#away);
  }

  #evaluate(script: CachedScript): IsolatedVM.Reference {
    const value = script.run(this.#isolate, this.#context);
    if (script.dueForCaching) this.#toCache.push(script);
    return value;
  }

  #serve(name: keyof RunnerCalls, args: never[]): unknown {
    if (name !== "load") return this.run && Reflect.apply(this.run[name], this.run, args);
    const script = surfaceScript(String(args[0]));
    // Entering an isolate that waits on another thread would run its microtasks in the middle of a statement.
    return script && (this.#enteredHere ? this.#evaluate(script).derefInto({ release: true }) : script.source);
  }

  #here<Result>(work: () => Result): Result {
    this.#enteredHere = true;
    try {
      return work();
    } finally {
      this.#enteredHere = false;
    }
  }

  #track<Result>(work: Promise<Result>): Promise<Result> {
    const forget = (): boolean => this.#away.delete(work);
    this.#away.add(work);
    work.then(forget, forget);
    return work;
  }
}

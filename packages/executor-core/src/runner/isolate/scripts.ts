import { bootSource, scriptSource } from "@isomode/sandbox-surface";
import type IsolatedVM from "isolated-vm";
import { guestSource, lazySources } from "./guest-source.ts";

/** One of our own scripts, with the code that V8 compiled for it in earlier isolates. */
export class CachedScript {
  readonly source: string;
  readonly #filename: string;
  #cachedData: IsolatedVM.ExternalCopy<ArrayBuffer> | undefined;
  #uses = 0;

  constructor(name: string, source: string) {
    this.#filename = `isomode:${name}`;
    this.source = source;
  }

  /** V8 compiles a function when it first runs, so the cache is retaken now and then, ever more rarely. */
  get dueForCaching(): boolean {
    return (this.#uses & (this.#uses - 1)) === 0 || this.#uses % 512 === 0;
  }

  /** Returns a reference to the script's value. */
  run(isolate: IsolatedVM.Isolate, context: IsolatedVM.Context): IsolatedVM.Reference {
    this.#uses++;
    const script = isolate.compileScriptSync(this.source, { filename: this.#filename, cachedData: this.#cachedData });
    return script.runSync(context, { reference: true, release: true });
  }

  /** Compiling it again where it ran finds the same script, with every function that was used there. */
  async cacheFrom(isolate: IsolatedVM.Isolate, sync: boolean): Promise<void> {
    const options = { filename: this.#filename, produceCachedData: true };
    const script = sync
      ? isolate.compileScriptSync(this.source, options)
      : await isolate.compileScript(this.source, options);
    this.#cachedData?.release();
    this.#cachedData = (script as IsolatedVM.CachedDataResult).cachedData;
  }
}

/** Evaluates to `(runner, timers) => Caller<GuestCalls>`. */
export const bootScript: CachedScript = new CachedScript(
  "boot",
  `"use strict";((start,boot)=>(runner,timers)=>start(boot,runner,timers))(${guestSource},${bootSource})`,
);

const surfaceScripts = new Map<string, CachedScript>();

/** One of the surface's scripts, or of the guest's own. */
export function surfaceScript(name: string): CachedScript | undefined {
  let script = surfaceScripts.get(name);
  if (!script) {
    const source = lazySources.get(name) ?? scriptSource(name);
    if (source !== undefined) surfaceScripts.set(name, (script = new CachedScript(name, source)));
  }
  return script;
}

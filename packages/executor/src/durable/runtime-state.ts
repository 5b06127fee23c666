import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { createFacet, type FacetClass } from "./facet.ts";
import { openStateFile } from "./state-file.ts";
import { Transactions } from "./transactions.ts";

export interface RuntimeStateOptions {
  /** The SQLite file, created if it is missing. Without one, the state is in memory. */
  readonly path?: string | URL;
}

/** What upstream's durable runtime uses of a Durable Object's state. */
export interface RuntimeState extends AsyncDisposable {
  readonly exports: { readonly CodemodeRuntime: unknown };
  readonly facets: { get(name: string, describe: () => { class: unknown }): object };
  /** Finishes the calls under way and releases the file. Nothing is lost if a process ends without it. */
  close(): Promise<void>;
}

function pathOf(options: unknown): string | undefined {
  const refuse = (problem: string): never => {
    throw new TypeError(`openRuntimeState: ${problem}`);
  };
  if (typeof options !== "object" || options === null || options instanceof URL) {
    return refuse('it takes an object, such as { path: "runs.db" }.');
  }
  // A misspelt option would otherwise put the runs in memory without a word.
  const { path, ...rest }: RuntimeStateOptions = options;
  for (const name of Object.keys(rest)) refuse(`there is no option "${name}". The only one is "path".`);
  if (path === undefined) return undefined;
  if (path instanceof URL) return fileURLToPath(path);
  return typeof path === "string" && path !== ""
    ? resolve(path)
    : refuse('option "path" must be a file\'s path or URL.');
}

export function createRuntimeState(options: RuntimeStateOptions, CodemodeRuntime: unknown): RuntimeState {
  const path = pathOf(options);
  const database = openStateFile(path);
  const transactions = new Transactions(database, path ?? ":memory:");
  const facets = new Map<string, object>();
  const close = (): Promise<void> => transactions.close();
  return {
    exports: { CodemodeRuntime },
    facets: {
      get(name, describe) {
        const facet = facets.get(name) ?? createFacet(describe().class as FacetClass, name, database, transactions);
        facets.set(name, facet);
        return facet;
      },
    },
    close,
    [Symbol.asyncDispose]: close,
  };
}

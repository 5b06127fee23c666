// All of the gateway's use of the executor.
import {
  allowHosts,
  createPool,
  IsolateExecutor,
  type IsolateExecutorOptions,
  type Pool,
  type Provider,
  type RunResult,
} from "@isomode/executor";
import type { Config } from "../config/config.ts";
import { ConfigError } from "../config/document.ts";
import { messageOf } from "../values.ts";
import type { Files } from "./session-files.ts";

export interface Program {
  readonly code: string;
  readonly provider: Provider;
  readonly sessionId: string;
  readonly files: Files;
  readonly signal: AbortSignal;
  onLog(line: string): void;
}

export type Outcome = RunResult & { readonly files?: Files | undefined };

/** Call it inside a tool: the run's deadline stands still until the user has answered. */
export const whileUserAnswers = <T>(ask: () => Promise<T>): Promise<T> => ask();

export class Sandbox {
  readonly #pool: Pool;
  readonly #options: IsolateExecutorOptions;

  /** @throws {ConfigError} for a setting that the executor refuses. */
  constructor({ settings, document, secrets }: Config) {
    const { timeout, memoryLimit, limits, packages, packagesFrom, proxy } = settings;
    const checked = <T>(path: (string | number)[], make: () => T): T => {
      try {
        return make();
      } catch (error) {
        const message = secrets.redact(messageOf(error)).replace(/^(?:IsolateExecutor|allowHosts): /, "");
        throw new ConfigError(document.describe(["isomode", ...path], message));
      }
    };
    const network: object = proxy === undefined ? {} : { proxy };
    const modules: object = packages.length > 0 ? { packages, packagesFrom } : {};
    // One at a time, so that a refusal has its own line of the file.
    for (const [name, value] of Object.entries(limits))
      checked(["limits", name], () => new IsolateExecutor({ limits: { [name]: value } }));
    for (const [index, entry] of settings.allowHosts.entries())
      checked(["allowHosts", index], () => allowHosts([entry]));
    checked(["packages"], () => new IsolateExecutor(modules));
    const outbound = checked(["proxy"], () => allowHosts(settings.allowHosts, network));

    this.#pool = createPool({ minRunners: 1 });
    this.#options = {
      ...modules,
      timeout,
      memoryLimit,
      limits,
      pool: this.#pool,
      globalOutbound: settings.allowHosts.length > 0 ? outbound : null,
      repair: true,
      logs: "readable",
    };
  }

  run(program: Program): Promise<Outcome> {
    const executor = new IsolateExecutor(this.#options);
    return executor.run(program.code, [program.provider], {
      signal: program.signal,
    });
  }

  close(): Promise<void> {
    return this.#pool.close();
  }
}

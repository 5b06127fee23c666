// All of the gateway's use of the executor.
import {
  allowHosts,
  createPool,
  IsolateExecutor,
  type IsolateExecutorOptions,
  pauseDeadline,
  type Pool,
  type Provider,
  type RunResult,
} from "@isomode/executor";
import type { Config } from "../config/config.ts";
import { ConfigError, type KeyPath } from "../config/document.ts";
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

/** Call it inside a tool: the run's deadline stands still until the user has answered. */
export const whileUserAnswers = <T>(ask: () => Promise<T>): Promise<T> => pauseDeadline(ask);

/** @throws {ConfigError} for a setting that the executor refuses. */
function optionsOf({ settings, document, secrets }: Config): IsolateExecutorOptions {
  const { timeout, memoryLimit, limits, packages, packagesFrom, proxy } = settings;
  const checked = <T>(path: KeyPath, make: () => T): T => {
    try {
      return make();
    } catch (error) {
      const message = secrets.redact(messageOf(error)).replace(/^(?:IsolateExecutor|allowHosts): /, "");
      throw new ConfigError(document.describe(["isomode", ...path], message));
    }
  };
  // One at a time, so that a refusal has its own line of the file.
  for (const [name, value] of Object.entries(limits)) {
    checked(["limits", name], () => new IsolateExecutor({ limits: { [name]: value } }));
  }
  for (const [index, entry] of settings.allowHosts.entries()) checked(["allowHosts", index], () => allowHosts([entry]));

  const network = proxy === undefined ? {} : { proxy };
  const outbound = checked(["proxy"], () => allowHosts(settings.allowHosts, network));
  const globalOutbound = settings.allowHosts.length > 0 ? outbound : null;

  const modules = packages.length > 0 ? { packages, packagesFrom } : {};
  checked(["packages"], () => new IsolateExecutor(modules));
  // A program goes on while the deadline waits for the user, so its CPU time has the same bound.
  const cpuMs = Math.min(Math.max(Math.ceil(timeout), 1), 2 ** 31 - 1);
  return { ...modules, timeout, memoryLimit, limits: { cpuMs, ...limits }, globalOutbound };
}

export class Sandbox {
  readonly #options: IsolateExecutorOptions;
  readonly #pool: Pool;

  constructor(config: Config) {
    this.#options = { ...optionsOf(config), assist: true };
    // A runner is ready by the time that the model has written its first program.
    this.#pool = createPool({ minRunners: 1 });
  }

  run(program: Program): Promise<RunResult> {
    const executor = new IsolateExecutor({ ...this.#options, pool: this.#pool, tenant: program.sessionId });
    const providers = [program.provider];
    return executor.run(program.code, providers, {
      files: program.files,
      signal: program.signal,
      onLog: program.onLog,
    });
  }

  close(): Promise<void> {
    return this.#pool.close();
  }
}

// `cloudflare:workers`, and the entrypoint that upstream's harness makes the program's `this`.
import { Error, Proxy, TypeError } from "../values/intrinsics.ts";
import { RpcTarget } from "../values/receiver.ts";
import { RpcPromise, RpcProperty, RpcStub } from "../values/stubs.ts";

type Env = Record<PropertyKey, unknown>;

export class ServiceStub {
  constructor() {
    throw new TypeError("Illegal constructor");
  }
  get [Symbol.toStringTag](): string {
    return "Fetcher";
  }
}

class WorkerEntrypoint {
  ctx: unknown;
  env: unknown;
  constructor(ctx: unknown, env: unknown) {
    this.ctx = ctx;
    this.env = env;
  }
  get [Symbol.toStringTag](): string {
    return "WorkerEntrypoint";
  }
}

/** A run ends with its program, so there is nothing to wait for; a rejection is ignored as any other. */
function waitUntil(...args: unknown[]): void {
  if (args.length > 0) return;
  throw new TypeError("Failed to execute 'waitUntil' on 'EntrypointsModule': parameter 1 is not of type 'Promise'.");
}

export function createEntrypoint(env: Env, abort: (reason: unknown) => void): object {
  class CodeExecutor extends WorkerEntrypoint {}
  return new CodeExecutor({ props: {}, waitUntil, passThroughOnException: () => {}, abort }, env);
}

function ceiling(name: string): () => never {
  return function () {
    throw new Error(`${name} serves only a deployed Worker, and is not available in this sandbox.`);
  };
}

export function createWorkersModule(bindings: Env): Record<string, unknown> {
  let current = bindings;
  const env = new Proxy<Env>(
    {},
    {
      get: (_, key) => current[key],
      set: (_, key, value) => Reflect.set(current, key, value),
      has: (_, key) => key in current,
      ownKeys: () => Reflect.ownKeys(current),
      deleteProperty: (_, key) => Reflect.deleteProperty(current, key),
      defineProperty: (_, key, descriptor) => Reflect.defineProperty(current, key, descriptor),
      getOwnPropertyDescriptor: (_, key) => Reflect.getOwnPropertyDescriptor(current, key),
    },
  );
  function withEnv(replacement: Env, work: () => unknown): unknown {
    const before = current;
    current = replacement;
    try {
      return work();
    } finally {
      current = before;
    }
  }
  const module: Record<string, unknown> = {
    env,
    waitUntil,
    withEnv,
    RpcPromise,
    RpcProperty,
    RpcStub,
    RpcTarget,
    ServiceStub,
    WorkerEntrypoint,
  };
  for (const name of ["DurableObject", "WorkflowEntrypoint", "abortIsolate", "withEnvAndExports", "withExports"]) {
    module[name] = ceiling(name);
  }
  return module;
}

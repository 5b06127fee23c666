// What upstream imports from `cloudflare:workers`: base classes that keep their constructor's arguments.
export { RpcTarget } from "@isomode/executor-core";

export class WorkerEntrypoint<Env = unknown, Context = unknown> {
  protected ctx: Context;
  protected env: Env;

  constructor(ctx: Context, env: Env) {
    this.ctx = ctx;
    this.env = env;
  }
}

export class DurableObject<Env = unknown, Context = unknown> extends WorkerEntrypoint<Env, Context> {}

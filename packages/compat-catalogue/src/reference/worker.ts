// The reference: upstream's real executor, run on workerd with the catalogue's fixtures.
import * as root from "@cloudflare/codemode";
import { type Context, DurableObject, WorkerEntrypoint } from "cloudflare:workers";
import type { Setup } from "../case/case.ts";
import type { Version } from "../case/version.ts";
import { createOutbound } from "../fixtures/outbound.ts";
import type { Recording } from "../fixtures/recording.ts";
import { createService, type Service as ServiceMethods } from "../fixtures/service.ts";
import { perform } from "../perform/perform.ts";

interface Env {
  LOADER: object;
  AGENT: { getByName(name: string): Pick<Agent, "run"> };
  CODEMODE_VERSION: Version;
}

interface RunProps {
  run: string;
}

/** An entrypoint's props must be plain data, so it finds its run's recording here. */
const recordings = new Map<string, Recording>();

function recordingOf({ run }: RunProps): Recording {
  const recording = recordings.get(run);
  if (!recording) throw new Error("The run has ended.");
  return recording;
}

function acceptSocket(): Response {
  const { 0: client, 1: server } = new WebSocketPair();
  server.accept();
  server.binaryType = "arraybuffer";
  server.addEventListener("message", ({ data }) => server.send(data));
  const init = { status: 101, webSocket: client };
  return new Response(null, init);
}

export class Outbound extends WorkerEntrypoint<Env, RunProps> {
  fetch(request: Request): Promise<Response> {
    return createOutbound(recordingOf(this.ctx.props), acceptSocket).fetch(request);
  }
}

export class Loopback extends WorkerEntrypoint<Env, RunProps> {
  async fetch(request: Request): Promise<Response> {
    if (new URL(request.url).hostname !== "127.0.0.1") throw new Error("A case may reach only its own server.");
    return fetch(request);
  }
}

export class Service extends WorkerEntrypoint<Env, RunProps> implements ServiceMethods {
  get #methods(): ServiceMethods {
    return createService(recordingOf(this.ctx.props));
  }
  fetch(request: Request): Promise<Response> {
    return this.#methods.fetch(request);
  }
  greet(...args: unknown[]): Promise<unknown> {
    return this.#methods.greet(...args);
  }
  id(...args: unknown[]): Promise<unknown> {
    return this.#methods.id(...args);
  }
  seen(...args: unknown[]): Promise<unknown> {
    return this.#methods.seen(...args);
  }
  sample(...args: unknown[]): Promise<unknown> {
    return this.#methods.sample(...args);
  }
  fail(...args: unknown[]): Promise<unknown> {
    return this.#methods.fail(...args);
  }
}

/** Runs one program. On the durable runtime, `ctx` is a Durable Object's. */
async function answer(setup: Setup, ctx: Context, env: Env): Promise<Response> {
  const run = crypto.randomUUID();
  const stub = (name: "Outbound" | "Service") => (recording: Recording) => {
    recordings.set(run, recording);
    return ctx.exports[name]({ props: { run } });
  };
  try {
    const outcome = await perform(setup, {
      version: env.CODEMODE_VERSION,
      createExecutor: (options) => new root.DynamicWorkerExecutor({ ...options, loader: env.LOADER } as never),
      outbound: stub("Outbound"),
      loopback: () => ctx.exports.Loopback({ props: { run } }),
      service: stub("Service"),
      upstream: {
        root: async () => root,
        ai: () => import("@cloudflare/codemode/ai"),
        mcp: () => import("@cloudflare/codemode/mcp"),
        tanstack: () => import("@cloudflare/codemode/tanstack-ai"),
      },
      durableState: async () => ctx,
    });
    return Response.json(outcome);
  } finally {
    recordings.delete(run);
  }
}

// Upstream finds its runtime among the worker's exports. Releases before 0.4 have none.
export const CodemodeRuntime: unknown = Reflect.get(root, "CodemodeRuntime") ?? class extends DurableObject {};

export class Agent extends DurableObject<Env> {
  run(setup: Setup): Promise<Response> {
    return answer(setup, this.ctx, this.env);
  }
}

export default class Reference extends WorkerEntrypoint<Env> {
  /** Takes a `Setup` as JSON and answers with its `Outcome`. */
  async fetch(request: Request): Promise<Response> {
    const setup = (await request.json()) as Setup;
    if (setup.via === "durableRuntime") return this.env.AGENT.getByName(crypto.randomUUID()).run(setup);
    return answer(setup, this.ctx, this.env);
  }
}

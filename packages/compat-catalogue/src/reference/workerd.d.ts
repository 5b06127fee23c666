// The little of workerd that the reference uses. Its full types would clash with Node's in this project.
declare module "cloudflare:workers" {
  export interface Context<Props = unknown> {
    readonly props: Props;
    readonly exports: Record<
      "Outbound" | "Loopback" | "Service",
      (options: { props: object }) => { fetch(request: Request): Promise<Response> }
    >;
  }
  export class WorkerEntrypoint<Env = unknown, Props = unknown> {
    protected readonly env: Env;
    protected readonly ctx: Context<Props>;
  }
  export class DurableObject<Env = unknown> extends WorkerEntrypoint<Env> {}
}

declare class WebSocketPair {
  0: WebSocket;
  1: WebSocket & { accept(): void };
}

// The little of workerd that the reference uses. Its full types would clash with Node's in this project.
declare module "cloudflare:workers" {
  export class WorkerEntrypoint<Env = unknown, Props = unknown> {
    protected readonly env: Env;
    protected readonly ctx: {
      readonly props: Props;
      readonly exports: Record<"Outbound" | "Service", (options: { props: object }) => object>;
    };
  }
}

declare class WebSocketPair {
  0: WebSocket;
  1: WebSocket & { accept(): void };
}

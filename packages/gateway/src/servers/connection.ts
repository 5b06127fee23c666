import { AsyncLocalStorage } from "node:async_hooks";
import {
  Client,
  type ElicitRequest,
  type ElicitResult,
  type Progress,
  ProtocolError,
  ProtocolErrorCode,
  type RequestOptions,
  type Tool as SdkTool,
  type Transport,
} from "@modelcontextprotocol/client";
import { identity } from "../identity.ts";
import { isRecord } from "../values.ts";
import { forever } from "../waiting.ts";
import { listAll, type Tool } from "./listing.ts";
import { valueOfCall, valueOfRead } from "./results.ts";

export type Question = ElicitRequest["params"];

/** The run that a call is made for. */
export interface Caller {
  readonly sessionId: string;
  readonly signal: AbortSignal;
  /** Aborts when the program ends, which withdraws its questions. */
  readonly runEnded: AbortSignal;
  ask(question: Question, signal: AbortSignal): Promise<ElicitResult>;
  /** Stops the run's deadline until the answer has come. */
  waitFor(answer: Promise<unknown>): void;
  onProgress(progress: Progress): void;
}

interface ConnectionEvents {
  onToolsChanged(): void;
  onClose(): void;
}

/** Over HTTP, a server's question comes on the stream of the call that led to it, and so in that call's context. */
const currentCaller = new AsyncLocalStorage<Caller | undefined>();

async function listResources(client: Client, options: RequestOptions): Promise<unknown[]> {
  const list = (method: string, key: string): Promise<unknown[]> =>
    listAll(client, method, key, options).then(
      ({ items }) => items,
      (error: unknown) => {
        if (error instanceof ProtocolError && error.code === ProtocolErrorCode.MethodNotFound) return [];
        throw error;
      },
    );
  const lists = await Promise.all([
    list("resources/list", "resources"),
    list("resources/templates/list", "resourceTemplates"),
  ]);
  return [...new Map(lists.flat().map((item) => [JSON.stringify(item), item])).values()];
}

/** Any of these runs may be the one that needs the answer, so when one ends, the next puts the question again. */
async function askThrough(askers: readonly Caller[], question: Question, signal: AbortSignal): Promise<ElicitResult> {
  for (const asker of askers) {
    try {
      return await asker.ask(question, signal);
    } catch (error) {
      if (!asker.runEnded.aborted) throw error;
    }
  }
  throw new Error("The user can be asked only during a call.");
}

/** One life of a server's process, or one session with a remote server. */
export class Connection {
  readonly client: Client;
  readonly #transport: Transport;
  readonly #callers = new Set<Caller>();
  #retired = false;

  /** `stateless` is for a server that has only the revisions of the protocol from 2026-07-28 on. */
  constructor(transport: Transport, stateless: boolean, events: ConnectionEvents) {
    this.#transport = transport;
    this.client = new Client(identity, {
      capabilities: { elicitation: { form: {}, url: {} } },
      versionNegotiation: { mode: stateless ? "auto" : "legacy" },
      listChanged: { tools: { autoRefresh: false, debounceMs: 0, onChanged: events.onToolsChanged } },
    });
    this.client.onclose = events.onClose;
    // Some servers send this without having declared that they would.
    this.client.setNotificationHandler("notifications/tools/list_changed", events.onToolsChanged);
    this.client.setRequestHandler("elicitation/create", ({ params }, { mcpReq }) => {
      const askers = this.#askers();
      const answer = askThrough(askers, params, mcpReq.signal);
      for (const asker of askers) asker.waitFor(answer);
      return answer;
    });
  }

  open(options: RequestOptions): Promise<void> {
    // The connection's own streams belong to no call, even when a call is what opens it.
    return currentCaller.run(undefined, () => this.client.connect(this.#transport, options));
  }

  async call(tool: Tool, args: Record<string, unknown>, caller: Caller): Promise<unknown> {
    this.#callers.add(caller);
    try {
      return await currentCaller.run(caller, () => this.#send(tool, args, caller));
    } finally {
      this.#callers.delete(caller);
      if (this.#retired) this.retire();
    }
  }

  /** Closes once the calls under way have their own answers, which say whether each one ran. */
  retire(): void {
    this.#retired = true;
    if (this.#callers.size === 0) void this.close();
  }

  close(): Promise<void> {
    this.#retired = false;
    return this.#transport.close();
  }

  async #send({ name, method, inputSchema }: Tool, args: Record<string, unknown>, caller: Caller): Promise<unknown> {
    const options = { signal: caller.signal, timeout: forever, onprogress: caller.onProgress };
    if (method === "resources/list") return listResources(this.client, options);
    if (method === "resources/read") {
      if (typeof args.uri !== "string") throw new Error("Give the resource as { uri }.");
      return valueOfRead(await this.client.request({ method, params: { uri: args.uri } }, options));
    }
    // With no output schema, the SDK does not throw away the result of a call that has acted for failing to match it.
    const toolDefinition = { name, inputSchema: isRecord(inputSchema) ? inputSchema : {} } as SdkTool;
    return valueOfCall(await this.client.callTool({ name, arguments: args }, { ...options, toolDefinition }));
  }

  /**
   * The calls that a question may be for, latest first. Over stdio nothing links it to one, and it is refused rather
   * than shown to the wrong session.
   */
  #askers(): Caller[] {
    const known = currentCaller.getStore();
    if (known) return [known];
    const callers = [...this.#callers].filter(({ runEnded }) => !runEnded.aborted).reverse();
    if (new Set(callers.map(({ sessionId }) => sessionId)).size <= 1) return callers;
    throw new Error("Several sessions are calling this server, so the gateway cannot tell whom to ask. Try again.");
  }
}

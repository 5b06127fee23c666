import { Blob } from "node:buffer";
import { isNativeError, isProxy } from "node:util/types";
import { describeBlob, describeWebValue, type Outbound, reviveWebValue } from "@isomode/host-bridges";
import type { WebValue } from "@isomode/sandbox-surface";
import { ProtocolError } from "../protocol/frames.ts";
import type { Message, Packed, Post } from "../protocol/messages.ts";
import { isObject, isObjectPrototype } from "../values/intrinsics.ts";
import { packJson, unpackJson } from "../values/json.ts";
import { Peer } from "../values/peer.ts";
import { messageOf, packThrown } from "../values/thrown.ts";
import type { Job } from "./job.ts";
import { NetworkLink } from "./network-link.ts";
import type { RunContext } from "./run-context.ts";
import { toolCalls, traced } from "./tracing.ts";

/** The way to the program, once it has a runner. */
export interface Line {
  readonly post: Post;
  /** Bytes sent that the runner has not yet taken. */
  backlog(): number;
  drained(): Promise<void> | undefined;
}

interface Callback {
  resolve(value: unknown): void;
  reject(reason: unknown): void;
}

const ended = "The code execution has finished, so this stub can no longer be used.";

/** An object with methods stands in for a service stub; the language's own classes are data. */
function isService(value: object): boolean {
  if (isProxy(value)) return true;
  const prototype: object | null = Object.getPrototypeOf(value);
  if (prototype === null || isObjectPrototype(prototype)) {
    return Object.values(Object.getOwnPropertyDescriptors(value)).some((own) => typeof own.value === "function");
  }
  const tag = Object.prototype.toString.call(value).slice(8, -1);
  return tag === "Object" || !(tag in globalThis);
}

/** As upstream words it: anything but an error goes through String(). */
function toolMessage(thrown: unknown): string {
  return messageOf(
    thrown instanceof Error || isNativeError(thrown) ? thrown : { toString: () => String(thrown) },
    false,
  );
}

/** Carries out one run's calls in the host, and sends back their answers. */
export class Dispatcher {
  readonly peer: Peer;
  readonly #job: Job;
  readonly #executionId: number;
  readonly #context: RunContext;
  readonly #line: Line;
  readonly #callbacks = new Map<number, Callback>();
  /** How to let go of the streams that the program was given. */
  readonly #held: (() => void)[] = [];
  #network: NetworkLink | undefined;
  #lastCallback = 0;
  /** The guest makes room for one more call for each callback that it serves. */
  #mostCallbacks = 0;
  #inFlight = 0;
  #closed = false;

  constructor(job: Job, executionId: number, context: RunContext, line: Line) {
    this.#job = job;
    this.#executionId = executionId;
    this.#context = context;
    this.#line = line;
    this.peer = new Peer(job.plan.guest.limits, {
      request: (request) => this.#callBack(request),
      guardsBuffers: true,
      domException: (message, name) => new DOMException(message, name),
      isDomException: (value) => value instanceof DOMException,
      isProxy,
      describeWeb: (value) =>
        value instanceof Blob && !("name" in value)
          ? describeBlob(value)
          : describeWebValue(value, (release) => this.#held.push(release)),
      reviveWeb: (description) => reviveWebValue(description as WebValue),
    });
  }

  packBindings(): Packed {
    return this.peer.packWithServices(this.#job.bindings, isService);
  }

  /** Starts a call that the program made. */
  call(message: Message): void {
    if (++this.#inFlight > this.#job.plan.guest.limits.callsInFlight + this.#mostCallbacks) {
      throw new ProtocolError("more calls at once than the limit allows");
    }
    void this.#context.enter(() => this.#answer(message));
  }

  callNetwork(message: Message): void {
    this.#network ??= new NetworkLink(this.#job, this.#line.post, (id) => this.#fetcher(id));
    this.#context.enter(() => this.#network?.call(message));
  }

  /** Whether the program is waiting for the host. */
  get busy(): boolean {
    return this.#inFlight > 0 || this.#network?.busy === true;
  }

  /** Takes the program's answer to a call on one of its stubs. */
  settle(message: Message): void {
    const callback = this.#callbacks.get(message.id);
    if (!callback) throw new ProtocolError("an answer to a call that was not made");
    const value = message.type === "resolve" ? this.peer.unpack(message) : this.peer.unpackThrown(message);
    this.#callbacks.delete(message.id);
    if (message.type === "resolve") callback.resolve(value);
    else callback.reject(value);
  }

  /** Calls under way go on, as upstream's do, but their answers are dropped. */
  close(): void {
    this.#closed = true;
    for (const callback of this.#callbacks.values()) callback.reject(new Error(ended));
    this.#callbacks.clear();
    for (const release of this.#held.splice(0)) release();
    this.#network?.close();
  }

  async #answer(call: Message): Promise<void> {
    const { limits, preserveBytes } = this.#job.plan.guest;
    let type: "resolve" | "reject" = "resolve";
    let answer: Packed;
    try {
      const result = await this.#perform(call);
      // A program that does not read its answers must not make the host hold them twice.
      while (this.#line.backlog() > limits.bytesInFlight && !this.#closed) await this.#line.drained();
      if (this.#closed) {
        // Nobody will read a stream that comes this late.
        if (isObject(result)) describeWebValue(result, (release) => release());
        return;
      }
      const packed = call.type === "tool" ? packJson({ result }, limits, preserveBytes) : this.peer.pack(result);
      // No needless wait, or every answer would pass the check above before any is sent.
      answer = packed instanceof Promise ? await packed : packed;
    } catch (thrown) {
      type = "reject";
      answer = call.type === "tool" ? packThrown("Error", toolMessage(thrown)) : this.peer.packThrown(thrown);
    }
    this.#inFlight--;
    if (!this.#closed) this.#line.post(type, call.id, "", answer);
  }

  #perform(call: Message): unknown {
    if (call.type === "stub") return this.peer.serve(this.peer.unpack(call));
    const dot = call.detail.indexOf(".");
    const namespace = call.detail.slice(0, dot);
    const name = call.detail.slice(dot + 1);
    const executionId = this.#executionId;

    if (call.type === "connector") {
      const connector = this.#job.connectors.find((candidate) => candidate.name === namespace);
      if (!connector) throw new Error(`Connector "${namespace}" not found`);
      const argument = this.peer.unpack(call);
      const trace = { executionId, namespace, name, args: [argument] };
      return traced(toolCalls, trace, () => connector.binding.callTool(name, argument));
    }

    const fn = this.#job.namespaces.find((candidate) => candidate.name === namespace)?.tools.get(name);
    if (!fn) throw new Error(`Tool "${name}" not found`);
    const given = unpackJson(call, this.#job.plan.guest.preserveBytes);
    const args = (Array.isArray(given) ? given : [given]) as never[];
    return traced(toolCalls, { executionId, namespace, name, args }, () => fn(...args));
  }

  #fetcher(id: number): Outbound {
    return { fetch: (request) => this.peer.serve([id, ["fetch"], [request]]) as Promise<Response> };
  }

  #callBack(request: Packed): Promise<unknown> {
    if (this.#closed) return Promise.reject(new Error(ended));
    return new Promise((resolve, reject) => {
      this.#callbacks.set(++this.#lastCallback, { resolve, reject });
      this.#mostCallbacks = Math.max(this.#mostCallbacks, this.#callbacks.size);
      this.#line.post("stub", this.#lastCallback, "", request);
    });
  }
}

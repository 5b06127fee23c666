import type { Data, Reply, Surface, WebValue } from "@isomode/sandbox-surface";
import type { Caller, RunnerCalls } from "../protocol/isolate-calls.ts";
import { type Limits, networkValues } from "../protocol/limits.ts";
import type { MessageType, Packed } from "../protocol/messages.ts";
import { noForeignValues } from "../values/clone-format.ts";
import { unpackClone } from "../values/clone-reader.ts";
import { packClone } from "../values/clone-writer.ts";
import { define, isObject, Promise } from "../values/intrinsics.ts";
import { Peer } from "../values/peer.ts";
import { messageOf, nameOf } from "../values/thrown.ts";
import { Calls } from "./calls.ts";
import { drained, streamed } from "./web-bodies.ts";
import { servicePrototype } from "./workers-module.ts";

export const faultOf = (error: unknown): Reply => ({ fault: { name: nameOf(error), message: messageOf(error) } });

/** The guest's end of everything that crosses to the host as a clone. */
export class HostLink {
  readonly calls: Calls;
  readonly peer: Peer;
  readonly #runner: Caller<RunnerCalls>;
  readonly #limits: Limits;
  readonly #surface: Surface;

  constructor(runner: Caller<RunnerCalls>, limits: Limits, surface: Surface) {
    this.#runner = runner;
    this.#limits = limits;
    this.#surface = surface;
    this.calls = new Calls(runner, limits);
    this.peer = new Peer(limits, {
      request: (request) => this.call("stub", "", request),
      guardsBuffers: false,
      domException: (message, name) => surface.reviveWebValue({ type: "DOMException", name, message }) as Error,
      isDomException: (value) => surface.interfaceOf(value) === "DOMException",
      isProxy: surface.isProxy,
      describeWeb: (value) => streamed(surface.describeWebValue(value)),
      reviveWeb: (description) => surface.reviveWebValue(description as WebValue),
      servicePrototype: (id) => servicePrototype((input, init) => surface.fetchFrom(id, input, init)),
    });
  }

  async call(type: "connector" | "stub", detail: string, value: Packed | Promise<Packed>): Promise<unknown> {
    const answer = await this.calls.make(type, detail, value instanceof Promise ? await value : value);
    if (!answer.ok) {
      const error = this.peer.unpackThrown(answer);
      define(error, "remote", true);
      throw error;
    }
    const result = this.peer.unpack(answer);
    // As in workerd, so that `using` takes any result.
    if (isObject(result) && !(Symbol.dispose in result)) define(result, Symbol.dispose, () => {}, false);
    return result;
  }

  /** `settle` is never called before this returns. */
  async callNetwork(operation: string, args: readonly Data[], settle: (reply: Reply) => void): Promise<void> {
    const send = async (): Promise<Packed> =>
      await this.calls.make("network", operation, packClone(args, networkValues, noForeignValues));
    let reply: Reply;
    try {
      reply = unpackClone(await send()) as Reply;
    } catch (error) {
      reply = faultOf(error);
    }
    settle(reply);
  }

  linger(): void {
    void this.callNetwork("linger", [], () => {});
  }

  /** Answers the host's call on one of the program's stubs. */
  async serve(id: number, request: Packed): Promise<void> {
    // The host's call holds a place until this is done, and this may need one.
    this.calls.widen(1);
    try {
      this.post("resolve", id, await this.peer.pack(await this.peer.serve(this.peer.unpack(request))));
    } catch (thrown) {
      this.post("reject", id, this.peer.packThrown(thrown));
    }
    this.calls.widen(-1);
  }

  /** The isolate ends with the result, so the result's streams are read to their end first. */
  packResult(result: unknown): Packed | Promise<Packed> {
    return this.peer.pack(result, (value) => drained(this.#surface.describeWebValue(value), this.#limits));
  }

  post(type: MessageType, id: number, value: Packed): void {
    this.#runner("post", type, id, "", value.text, value.bytes);
  }
}

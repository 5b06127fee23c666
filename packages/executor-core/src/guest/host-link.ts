import type { Surface } from "@isomode/sandbox-surface";
import type { Caller, RunnerCalls } from "../protocol/isolate-calls.ts";
import type { Limits } from "../protocol/limits.ts";
import type { MessageType, Packed } from "../protocol/messages.ts";
import { define, isObject } from "../values/intrinsics.ts";
import { Peer } from "../values/peer.ts";
import { messageOf, nameOf, packThrown, unpackThrown } from "../values/thrown.ts";
import { Calls } from "./calls.ts";
import { ServiceStub } from "./workers-module.ts";

type DomExceptionClass = new (message: string, name: string) => Error;

/** The guest's end of everything that crosses to the host as a clone. */
export class HostLink {
  readonly calls: Calls;
  readonly peer: Peer;
  readonly #runner: Caller<RunnerCalls>;

  constructor(runner: Caller<RunnerCalls>, limits: Limits, _surface: Surface) {
    this.#runner = runner;
    this.calls = new Calls(runner, limits);
    this.peer = new Peer(limits, {
      request: (request) => this.call("stub", "", request),
      cloneError: (message) =>
        new (globalThis as unknown as { DOMException: DomExceptionClass }).DOMException(message, "DataCloneError"),
      describeWeb: () => undefined,
      reviveWeb: () => undefined,
      servicePrototype: () => ServiceStub.prototype,
    });
  }

  async call(type: "connector" | "stub", detail: string, value: Packed): Promise<unknown> {
    const answer = await this.calls.make(type, detail, value);
    if (!answer.ok) {
      const error = unpackThrown(answer);
      define(error, "remote", true);
      throw error;
    }
    const result = this.peer.unpack(answer);
    // As in workerd, so that `using` takes any result.
    if (isObject(result) && !(Symbol.dispose in result)) define(result, Symbol.dispose, () => {}, false);
    return result;
  }

  /** Answers the host's call on one of the program's stubs. */
  async serve(id: number, request: Packed): Promise<void> {
    try {
      this.post("resolve", id, this.peer.pack(await this.peer.serve(this.peer.unpack(request))));
    } catch (thrown) {
      this.post("reject", id, packThrown(nameOf(thrown), messageOf(thrown)));
    }
  }

  post(type: MessageType, id: number, value: Packed): void {
    this.#runner("post", type, id, "", value.text, value.bytes);
  }
}

import { connectBridges, type ConnectedPort, createNetworkBridge, type Outbound } from "@isomode/host-bridges";
import type { Data, Reply } from "@isomode/sandbox-surface";
import { networkValues } from "../protocol/limits.ts";
import type { Message, Packed, Post } from "../protocol/messages.ts";
import { noForeignValues } from "../values/clone-format.ts";
import { unpackClone } from "../values/clone-reader.ts";
import { packClone } from "../values/clone-writer.ts";
import { messageOf } from "../values/thrown.ts";
import type { Job } from "./job.ts";

function packReply(reply: Reply): Packed {
  try {
    return packClone(reply, networkValues, noForeignValues);
  } catch (error) {
    return packClone({ fault: { name: "Error", message: messageOf(error) } }, networkValues, noForeignValues);
  }
}

/** Joins one run's `network` messages to a network bridge. */
export class NetworkLink {
  readonly #port: ConnectedPort;
  #unanswered = 0;

  constructor({ outbound, plan }: Job, post: Post, service: (id: number) => Outbound) {
    const { requests, connections } = plan.guest.limits;
    const network = createNetworkBridge({ outbound, service, requests, connections });
    this.#port = connectBridges({ network }, (id, reply) => {
      this.#unanswered--;
      post("resolve", id, "", packReply(reply));
    });
  }

  get busy(): boolean {
    return this.#unanswered > 0;
  }

  call(message: Message): void {
    this.#unanswered++;
    this.#port.start(message.id, "network", message.detail, unpackClone(message) as Data[]);
  }

  close(): void {
    this.#port.close();
  }
}

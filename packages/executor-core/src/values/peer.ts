import type { Packed } from "../protocol/messages.ts";
import type { ValueLimits } from "./bounds.ts";
import type { ForeignValues } from "./clone-format.ts";
import { unpackClone } from "./clone-reader.ts";
import { packClone } from "./clone-writer.ts";
import { isArray, Map, mapGet, mapSet, TypeError, weakGet, WeakMap, weakSet } from "./intrinsics.ts";
import { isRpcTarget, receive } from "./receiver.ts";
import { createStub, type Remote } from "./stubs.ts";

/** What differs between the host's end and the guest's. */
export interface Room {
  /** Sends a `StubRequest`, and gives what the other room answers. */
  request(request: Packed): Promise<unknown>;
  cloneError(message: string): Error;
  /** The data that stands for a web value, or `undefined` when `value` is none. */
  describeWeb(value: object): unknown;
  reviveWeb(description: unknown): unknown;
  /** The prototype of a stub for the other room's service with this number. */
  servicePrototype?(id: number): object;
}

/** The number of a shared object, the path to one of its members, and the arguments if that is to be called. */
export type StubRequest = readonly [id: number, path: readonly string[], args: readonly unknown[] | undefined];

type Description = readonly [kind: "stub" | "service" | "yours", id: number] | readonly [kind: "web", value: unknown];

interface Shared {
  readonly target: object;
  readonly isService: boolean;
}

/** One room's end of a run's clones: it copies data, and keeps what crosses by reference. */
export class Peer implements ForeignValues {
  readonly #limits: ValueLimits;
  readonly #room: Room;
  readonly #shared = new Map<number, Shared>();
  readonly #stubIds = new WeakMap<object, number>();
  #nextId = 0;

  constructor(limits: ValueLimits, room: Room) {
    this.#limits = limits;
    this.#room = room;
  }

  pack(value: unknown, wrapping = 0): Packed {
    return packClone(value, this.#limits, this, wrapping);
  }

  /** Packs a value, sharing the objects that `isService` picks in place of copying them. */
  packWithServices(value: unknown, isService: (value: object) => boolean): Packed {
    return packClone(value, this.#limits, {
      describe: (item) =>
        this.describe(item) ?? (item !== value && isService(item) ? this.#share(item, true) : undefined),
      revive: (description) => this.revive(description),
      cloneError: (message) => this.cloneError(message),
    });
  }

  unpack(value: Packed): unknown {
    return unpackClone(value, this);
  }

  /** Carries out a `StubRequest` of the other room. */
  serve(request: unknown): Promise<unknown> {
    const parts = (isArray(request) ? request : []) as readonly unknown[];
    const shared = mapGet(this.#shared, parts[0] as number);
    const path = parts[1];
    const args = parts[2];
    if (!shared || !isPath(path) || !(args === undefined || isArray(args))) throw new TypeError("No such RPC stub.");
    return receive(shared.target, shared.isService, path, args);
  }

  service(id: number): object | undefined {
    const shared = mapGet(this.#shared, id);
    return shared?.isService ? shared.target : undefined;
  }

  describe(value: object): Description | undefined {
    const id = weakGet(this.#stubIds, value);
    if (id !== undefined) return ["yours", id];
    if (typeof value === "function" || isRpcTarget(value)) return this.#share(value, false);
    const web = this.#room.describeWeb(value);
    return web === undefined ? undefined : ["web", web];
  }

  revive(description: unknown): unknown {
    const kind = (description as Description)[0];
    const part = (description as Description)[1];
    if (kind === "web") return this.#room.reviveWeb(part);
    if (typeof part !== "number") throw new TypeError("No such RPC stub.");

    // A stub that comes home stays a stub, so that it shows no more than it did.
    const home = kind === "yours";
    const remote: Remote = async (path, args) =>
      home ? this.serve([part, path, args]) : this.#room.request(this.pack([part, path, args], 2));
    const stub = createStub(remote, kind === "service" ? this.#room.servicePrototype?.(part) : undefined);
    if (!home) weakSet(this.#stubIds, stub, part);
    return stub;
  }

  cloneError(message: string): Error {
    return this.#room.cloneError(message);
  }

  #share(target: object, isService: boolean): Description {
    mapSet(this.#shared, this.#nextId, { target, isService });
    return [isService ? "service" : "stub", this.#nextId++];
  }
}

function isPath(path: unknown): path is string[] {
  if (!isArray(path)) return false;
  for (let index = 0; index < path.length; index++) if (typeof path[index] !== "string") return false;
  return true;
}

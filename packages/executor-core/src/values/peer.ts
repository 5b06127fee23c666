import type { Packed } from "../protocol/messages.ts";
import type { ValueLimits } from "./bounds.ts";
import type { ForeignValues } from "./clone-format.ts";
import { unpackClone } from "./clone-reader.ts";
import { packClone } from "./clone-writer.ts";
import {
  getPrototypeOf,
  isArray,
  isObject,
  isObjectPrototype,
  Map,
  mapGet,
  mapSet,
  Promise,
  TypeError,
  weakGet,
  WeakMap,
  weakSet,
} from "./intrinsics.ts";
import { isRpcTarget, receive } from "./receiver.ts";
import { createStub, type Remote } from "./stubs.ts";
import { messageOf, nameOf, packThrown, unpackThrown } from "./thrown.ts";

/** The data that stands for a web value, or a promise of it; `undefined` when `value` is none. */
export type DescribeWeb = (value: object) => unknown;

/** What differs between the host's end and the guest's. */
export interface Room {
  /** Sends a `StubRequest`, and gives what the other room answers. */
  request(request: Packed): Promise<unknown>;
  /** A small `Buffer` is a window on a pool that the whole process shares, so the host sends only what a view shows. */
  readonly guardsBuffers: boolean;
  domException(message: string, name: string): Error;
  isDomException(value: object): boolean;
  isProxy(value: object): boolean;
  describeWeb: DescribeWeb;
  reviveWeb(description: unknown): unknown;
  /** The prototype of a stub for the other room's service with this number. */
  servicePrototype?(id: number): object;
}

/** The number of a shared object, the path to one of its members, and the arguments if that is to be called. */
type StubRequest = readonly [id: number, path: readonly string[], args: readonly unknown[] | undefined];

type Description = readonly [kind: "stub" | "service" | "yours", id: number] | readonly [kind: "web", value: unknown];

interface Shared {
  readonly target: object;
  readonly isService: boolean;
}

/** One room's end of a run's clones: it copies data, and keeps what crosses by reference. */
export class Peer {
  readonly #limits: ValueLimits;
  readonly #room: Room;
  readonly #shared = new Map<number, Shared>();
  readonly #stubIds = new WeakMap<object, number>();
  readonly #theirBuffers = new WeakMap<object, true>();
  #nextId = 0;

  constructor(limits: ValueLimits, room: Room) {
    this.#limits = limits;
    this.#room = room;
  }

  /** A promise only when a web value has to be waited for; the value is then walked a second time. */
  pack(value: unknown, describeWeb = this.#room.describeWeb, wrapping = 0): Packed | Promise<Packed> {
    const known = new Map<object, unknown>();
    let waiting: Promise<unknown> | undefined;
    const foreign = this.#foreign((item) => {
      const description = mapGet(known, item) ?? describeWeb(item);
      if (description === undefined) return undefined;
      if (!(description instanceof Promise)) {
        mapSet(known, item, description);
        return description;
      }
      const described = description.then((settled) => mapSet(known, item, settled));
      waiting = Promise.all([waiting, described]);
      waiting.catch(() => {});
      return null;
    });
    const packed = packClone(value, this.#limits, foreign, wrapping);
    if (!waiting) return packed;
    return waiting.then(() => packClone(value, this.#limits, foreign, wrapping));
  }

  /** Packs data, but shares the objects that `isService` picks. Web values are refused. */
  packWithServices(value: unknown, isService: (value: object) => boolean): Packed {
    const foreign = this.#foreign(() => undefined);
    return packClone(value, this.#limits, {
      ...foreign,
      describe: (item) =>
        item !== value && typeof item !== "function" && isService(item)
          ? this.#share(item, true)
          : foreign.describe(item),
    });
  }

  unpack(value: Packed): unknown {
    return unpackClone(
      value,
      (description) => this.#revive(description as Description),
      (buffer) => weakSet(this.#theirBuffers, buffer, true),
    );
  }

  packThrown(thrown: unknown): Packed {
    return packThrown(nameOf(thrown), messageOf(thrown), isObject(thrown) && this.#room.isDomException(thrown));
  }

  unpackThrown(value: Packed): Error {
    return unpackThrown(value, this.#room.domException);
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

  #foreign(describeWeb: DescribeWeb): ForeignValues {
    const cloneError = (message: string): Error => this.#room.domException(message, "DataCloneError");
    const describe = (value: object): Description | undefined => {
      const id = weakGet(this.#stubIds, value);
      if (id !== undefined) return ["yours", id];
      if (typeof value === "function" || isRpcTarget(value)) return this.#share(value, false);
      if (this.#room.isProxy(value)) {
        if (isObjectPrototype(getPrototypeOf(value))) return this.#share(value, false);
        throw cloneError(
          "Proxy could not be serialized because it is not a valid RPC receiver type. The Proxy must emulate either " +
            "a plain object or an RpcTarget, as indicated by the Proxy's prototype chain.",
        );
      }
      const web = describeWeb(value);
      return web === undefined ? undefined : ["web", web];
    };
    const mayShare = (buffer: ArrayBuffer): boolean =>
      !this.#room.guardsBuffers || weakGet(this.#theirBuffers, buffer) === true;
    return { describe, mayShare, cloneError };
  }

  #revive(description: Description): unknown {
    const kind = description[0];
    const part = description[1];
    if (kind === "web") return this.#room.reviveWeb(part);
    if (typeof part !== "number") throw new TypeError("No such RPC stub.");

    // A stub that comes home stays a stub, so that it shows no more than it did.
    const home = kind === "yours";
    const remote: Remote = async (path, args) => {
      if (home) return this.serve([part, path, args]);
      const request = this.pack([part, path, args] satisfies StubRequest, undefined, 2);
      return this.#room.request(request instanceof Promise ? await request : request);
    };
    const stub = createStub(remote, kind === "service" ? this.#room.servicePrototype?.(part) : undefined);
    if (!home) weakSet(this.#stubIds, stub, part);
    return stub;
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

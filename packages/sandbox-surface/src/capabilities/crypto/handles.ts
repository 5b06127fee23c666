// A program never closes a key or an unfinished cipher, so the host's limits must not count those that it has dropped.
import { HostHandles, isOverLimit } from "../../idl/host-handles.ts";
import type { ContextId, KeyDescription, KeyId, KeyPairDescription } from "../../port/crypto.ts";
import { host } from "./host.ts";

type Made = KeyDescription | KeyPairDescription;

const keys = new HostHandles((ids) => host.start("reclaim", ids));

/** A tracked object lives until the task ends. So it is this empty one, which lives as long as its description. */
const tokens = new WeakMap<KeyDescription, object>();

/** Whether the last key to be made found no room, which spares a synchronous loop an error each time round. */
let isFull = false;

function tracked<Result extends Made>(made: Result): Result {
  const described: Made = made;
  isFull = false;
  for (const key of "id" in described ? [described] : [described.publicKey, described.privateKey]) {
    if (typeof key.id !== "number") continue;
    const token = Object.freeze({});
    tokens.set(key, token);
    keys.track(key.id, token);
  }
  return made;
}

/** Makes a key or a pair. Whatever uses one later must keep its description. */
export function makeKey<Result extends Made>(make: () => Result | Promise<Result>): Promise<Result> {
  return keys.withRoom(async () => tracked(await make()));
}

/** `makeKey` for work that is done at once. Below the limit so is this, which keeps results in their order. */
export function makeKeyAtOnce<Key>(
  make: () => KeyDescription,
  present: (made: KeyDescription) => Key,
): Key | Promise<Key> {
  try {
    return present(tracked(make()));
  } catch (error) {
    if (!isOverLimit(error)) throw error;
    return makeKey(make).then(present);
  }
}

/** Nothing can be seen to be unreachable inside one task. Past the limit, the guest keeps the key itself, sealed. */
export function makeKeySync<Result extends Made>(make: () => Result): Result {
  try {
    if (!isFull) return tracked(make());
  } catch (error) {
    if (!isOverLimit(error)) throw error;
    isFull = true;
  }
  host.call("sealKeys", true);
  try {
    return make();
  } finally {
    host.call("sealKeys", false);
  }
}

/** For work that needs a key until the host answers. A key that is dropped then can still make way. */
export function usingKey<Result>(id: KeyId, work: Promise<Result>): Promise<Result> {
  return typeof id === "number" ? keys.during(id, work) : work;
}

/** A context cannot be sealed, so past the limit it takes the place of a stale one. */
export function openContext(open: () => ContextId): ContextId {
  try {
    return open();
  } catch (error) {
    if (!isOverLimit(error)) throw error;
    host.call("evictContext");
    return open();
  }
}

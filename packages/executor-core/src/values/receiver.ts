// The callee's side of workerd's RPC: which members of a shared object the other side may reach.
import {
  apply,
  getOwnPropertyDescriptor,
  getPrototypeOf,
  isObject,
  isObjectPrototype,
  TypeError,
} from "./intrinsics.ts";
import { remoteOf } from "./stubs.ts";

/** Registered, so that every copy of this package knows every other's targets. */
const targetBrand = Symbol.for("isomode.RpcTarget");

/** Instances cross a connector or a binding by reference: the other side can call their class's methods. */
export class RpcTarget {
  get [targetBrand](): true {
    return true;
  }
}

export function isRpcTarget(value: object): boolean {
  return targetBrand in value;
}

/** The member that a class declares, or that a function or plain object owns; never one of the language's own. */
function findMember(owner: object, key: string): PropertyDescriptor | undefined {
  if (key === "constructor" || key === "prototype") return undefined;
  const prototype = getPrototypeOf(owner);
  if (typeof owner === "function" || prototype === null || isObjectPrototype(prototype)) {
    const own = getOwnPropertyDescriptor(owner, key);
    return own?.enumerable ? own : undefined;
  }
  for (let link: object | null = prototype; link && !isObjectPrototype(link); link = getPrototypeOf(link)) {
    const declared = getOwnPropertyDescriptor(link, key);
    if (declared) return declared;
  }
  return undefined;
}

/** A service shows its methods and getters. Its data, which may hold credentials, stays private. */
function findServiceMember(service: object, key: string): PropertyDescriptor | undefined {
  const own = getOwnPropertyDescriptor(service, key);
  const member = own?.enumerable ? own : findMember(service, key);
  return member?.get || typeof member?.value === "function" ? member : undefined;
}

function isReceiver(value: unknown): value is object {
  if (typeof value === "function") return true;
  return isObject(value) && (isRpcTarget(value) || isObjectPrototype(getPrototypeOf(value)));
}

/** Does what the other side asked of its stub for `shared`. */
export async function receive(
  shared: object,
  isService: boolean,
  path: readonly string[],
  args: readonly unknown[] | undefined,
): Promise<unknown> {
  let owner: unknown;
  let value: unknown = shared;
  for (let index = 0; ; index++) {
    const onward = remoteOf(value);
    if (onward) return onward(path.slice(index), args);
    const key = path[index];
    if (key === undefined) break;
    const find = index === 0 && isService ? findServiceMember : findMember;
    const member = index === 0 || isReceiver(value) ? find(value as object, key) : undefined;
    if (!member) throw new TypeError(`The RPC receiver does not implement the method "${key}".`);
    owner = value;
    value = member.get ? apply(member.get, owner, []) : member.value;
  }
  if (!args) return value;
  if (typeof value !== "function") throw new TypeError(`"${path.join(".") || "(this)"}" is not a function.`);
  return apply(value, owner, args);
}

import { program } from "../../case/program.ts";

/**
 * A program that calls every method of `owner` on a fresh `receiver`, and returns each result with the receiver as
 * that left it. `args` is an object of argument lists by method; `_` serves the others, and `null` leaves one out.
 */
export function eachMethod(owner: string, receiver: string, args: string): string {
  return program`
    const plain = (v) => (v?.next ? { iterates: [...v] } : v && typeof v === 'object' && !Object.getPrototypeOf(v) ? { ...v } : v);
    const found = {};
    for (const name of Object.getOwnPropertyNames(${owner}).sort()) {
      const method = Object.getOwnPropertyDescriptor(${owner}, name).value;
      const lists = ${args};
      const list = Object.hasOwn(lists, name) ? lists[name] : lists._;
      if (typeof method !== 'function' || name === 'constructor' || list === null) continue;
      const receiver = ${receiver};
      const result = await attempt(async () => plain(await method.apply(receiver, list)));
      found[name] = receiver === ${owner} || receiver.next ? result : [result, receiver];
    }
    return found`;
}

import { bridge, isGlobalScope } from "../../kernel/kernel.ts";
import type { CryptoBridge } from "../../port/crypto.ts";

export const host = bridge<CryptoBridge>("crypto");

type Costly = {
  [Name in keyof CryptoBridge]: `${Name}Sync` extends keyof CryptoBridge ? Name : never;
}[keyof CryptoBridge];

/** Starts a costly operation. A module's top level cannot wait for the host, so there it blocks, as all do in workerd. */
export async function perform<Name extends Costly>(
  operation: Name,
  ...args: Parameters<CryptoBridge[Name]>
): Promise<Awaited<ReturnType<CryptoBridge[Name]>>> {
  const [send, name] = isGlobalScope() ? [host.call, `${operation}Sync`] : [host.start, operation];
  return Reflect.apply(send, host, [name, ...args]);
}

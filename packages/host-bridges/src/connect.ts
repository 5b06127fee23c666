import type { Bridge, Data, HostPort, Reply } from "@isomode/sandbox-surface";
import { faultOf } from "./fault.ts";

export interface ConnectedPort extends HostPort {
  /** Closes every bridge. No answer is delivered afterwards. */
  close(): void;
}

/**
 * The port for one run's bridges. Names and arguments come from the guest, so only a bridge's own
 * operations can be reached, and each operation must check what it is given.
 */
export function connectBridges(
  bridges: Readonly<Record<string, Bridge | undefined>>,
  settle: (ticket: number, reply: Reply) => void,
): ConnectedPort {
  let closed = false;

  function invoke(name: unknown, operation: unknown, args: unknown): Data | Promise<Data> {
    if (closed) throw new Error("The run has ended.");
    if (typeof name !== "string" || typeof operation !== "string" || !Array.isArray(args)) {
      throw new TypeError("A bridge call takes a bridge's name, an operation's name and a list of arguments.");
    }
    const bridge = Object.hasOwn(bridges, name) ? bridges[name] : undefined;
    if (!bridge)
      throw new Error(`This API needs the "${name}" bridge, which the host of this sandbox does not provide.`);
    const method: unknown = operation !== "close" && Object.hasOwn(bridge, operation) && Reflect.get(bridge, operation);
    if (typeof method !== "function") throw new TypeError(`The "${name}" bridge has no operation "${operation}".`);
    return Reflect.apply(method, bridge, args);
  }

  async function answer(ticket: number, name: string, operation: string, args: readonly Data[]): Promise<void> {
    // Even a refusal waits, because the guest is still inside `start`.
    const reply = await new Promise<Data>((resolve) => resolve(invoke(name, operation, args))).then(
      (value): Reply => ({ value }),
      (error: unknown): Reply => ({ fault: faultOf(error) }),
    );
    if (!closed) settle(ticket, reply);
  }

  return {
    call(name, operation, args) {
      try {
        const value = invoke(name, operation, args);
        if (!(value instanceof Promise)) return { value };
        value.catch(() => {});
        throw new TypeError(`The operation "${operation}" of the "${name}" bridge is asynchronous.`);
      } catch (error) {
        return { fault: faultOf(error) };
      }
    },
    start: (ticket, name, operation, args) => void answer(ticket, name, operation, args),
    close() {
      if (closed) return;
      closed = true;
      for (const bridge of Object.values(bridges)) bridge?.close();
    },
  };
}

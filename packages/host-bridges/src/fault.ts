import type { Fault } from "@isomode/sandbox-surface";

const longestMessage = 1024 * 1024;

/** What the guest may know of an error: never its stack, its cause or its other properties. It never throws. */
export function faultOf(error: unknown): Fault {
  try {
    if (error instanceof Error) {
      const [name, message] = [String(error.name), String(error.message).slice(0, longestMessage)];
      if (error instanceof DOMException) return { name, message, dom: true };
      const { code } = error as { code?: unknown };
      return typeof code === "string" ? { name, message, code } : { name, message };
    }
  } catch {
    // A revoked proxy, or a getter that throws.
  }
  return { name: "Error", message: "The host failed without giving a reason." };
}

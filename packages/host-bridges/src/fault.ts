import type { Fault } from "@isomode/sandbox-surface";

/** What the guest may know of an error: never its stack, its cause or its other properties. */
export function faultOf(error: unknown): Fault {
  if (!(error instanceof Error)) return { name: "Error", message: "The host failed without giving a reason." };
  const { name, message } = error;
  if (error instanceof DOMException) return { name, message, dom: true };
  return "code" in error && typeof error.code === "string" ? { name, message, code: error.code } : { name, message };
}

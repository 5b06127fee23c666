// What `assist` does in every run. All that only some programs need is in `lazy/`.
import type { Surface } from "@isomode/sandbox-surface";
import type { Packed } from "../protocol/messages.ts";
import { isRefusal } from "../values/bounds.ts";
import { Error } from "../values/intrinsics.ts";
import type { HostLink } from "./host-link.ts";
import type { LoadScript } from "./lazy/scripts.ts";

/** Most results are data already, and are packed as they are. The first try uses up no stream or body. */
export async function packAsData(
  result: unknown,
  host: HostLink,
  surface: Surface,
  load: LoadScript,
  depth: number,
): Promise<Packed> {
  try {
    return host.packResult(result, (value: { toJSON?: unknown; then?: unknown }) => {
      const { toJSON, then } = value;
      const converts = typeof toJSON === "function" && !(value instanceof Date);
      if (converts || typeof then === "function" || surface.interfaceOf(value)) throw new Error();
    });
  } catch (error) {
    if (isRefusal(error)) throw error;
  }
  return host.packResult((await load("result-data")(result, surface, depth))[0]);
}

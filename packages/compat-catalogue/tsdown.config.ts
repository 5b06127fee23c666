import { library } from "@isomode/tooling/tsdown";
import { defineConfig } from "tsdown";

export default defineConfig([
  { ...library, entry: ["src/index.ts", "src/cli.ts"] },
  // Built apart so that it shares no chunk with code that needs Node; wrangler bundles it with upstream.
  { ...library, entry: ["src/reference/worker.ts"], deps: { neverBundle: true } },
]);

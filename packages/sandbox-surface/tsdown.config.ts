import { library } from "@isomode/tooling/tsdown";
import { defineConfig } from "tsdown";
import { guestBundle } from "./build/bundle.ts";

export default defineConfig({
  ...library,
  platform: "neutral",
  entry: ["src/index.ts", { "clone-kinds": "src/capabilities/clone/kinds.ts" }],
  plugins: [guestBundle()],
});
